import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct OrganisationModelTests {
    @Test func `an organisation is made, joined by name, given a group, left and deleted`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner"), world.member("anna", wallet: 2000))
            let owners = await TestPhone().launch(at: server, as: owner)
            let annas = await TestPhone().launch(at: server, as: anna)
            let new = NewOrganisationModel(owners)
            new.name = "Otters"
            new.country = "CZ"
            await new.create()
            let owned = try await owner(ListOrganisations()).items
            let id = try #require(owned.first { $0.name == "Otters" }).id
            #expect(owners.place == .spending(.organisation(id, .overview)))

            owners.show(.spending(.organisation(id, .invite)))
            let invite = OrganisationInviteModel(owners, into: id)
            await invite.person.choose(username: "anna")
            await invite.invite()
            let list = OrganisationsModel(annas)
            await list.organisations.load()
            await list.join(try #require(list.invitations.first))

            let editor = CardGroupEditorModel(owners, id: nil, in: id)
            await editor.load()
            editor.name = "Juniors"
            await editor.save()
            let overview = OrganisationModel(annas, id: id)
            await overview.load()
            let group = try #require(overview.organisation.value?.groups.first)
            #expect(overview.belongs && !overview.isOwner && !overview.leads(group) && overview.wallet.value == nil)

            let naming = CardGroupEditorModel(owners, id: group.id, in: id)
            await naming.load()
            naming.admin = "anna"
            await naming.save()
            let led = CardGroupModel(annas, id: group.id, in: id)
            await led.load()
            #expect(led.group?.name == "Juniors" && !led.isOwner)
            let members = OrganisationMembersModel(annas, id: id)
            await members.load()
            let memberships = members.organisation.value?.members ?? []
            #expect(Set(memberships.map { members.roles(of: $0) }) == ["Owner", "Admin of Juniors"])
            #expect(!memberships.contains { members.mayManage($0) })
            await members.leave()
            #expect(annas.place == nil)

            await CardGroupModel(owners, id: group.id, in: id).delete()
            let settings = OrganisationSettingsModel(owners, id: id)
            await settings.load()
            settings.name = "Sea Otters"
            await settings.rename()
            let stored = try await owner(GetOrganisation(id: id))
            #expect(stored.name == "Sea Otters" && stored.country == "CZ")
            #expect(stored.groups.isEmpty && stored.members.count == 1)
            await settings.delete()
            #expect(await owner.refusal(GetOrganisation(id: id)) == .notFound)
        }
    }

    @Test func `a link shows a guest who invites, lets a member join and pay in, and is revoked`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner", name: "Olga"), world.member("anna", wallet: 2000))
            let id = try await owner.organisation()
            let owners = await TestPhone().launch(at: server, as: owner)
            let invite = OrganisationInviteModel(owners, into: id)
            invite.way = .link
            invite.uses = "3"
            await invite.invite()
            let token = linkToken(invite.link?.absoluteString)

            let guests = await TestPhone().launch(at: server)
            let offer = JoinOrganisationModel(guests, token: token)
            await offer.offer.load()
            #expect(offer.offer.value?.inviter?.name == "Olga")
            #expect(guests.mayShow(.spending(.joinOrganisation(token: token))))

            let annas = await TestPhone().launch(at: server, as: anna)
            let join = JoinOrganisationModel(annas, token: token)
            await join.offer.load()
            await join.join()
            #expect(annas.place == .spending(.organisation(id, .overview)))
            let deposit = DepositModel(annas, into: id)
            deposit.amount = "15"
            await deposit.pay()
            let overview = OrganisationModel(owners, id: id)
            await overview.load()
            #expect(overview.wallet.value?.balance == cents(1500) && annas.me?.balance == cents(500))

            let members = OrganisationMembersModel(owners, id: id)
            await members.load()
            let open = try #require(members.invitations.items.first)
            #expect(members.title(of: open) == "A link for 2 people")
            await members.revoke(open)
            #expect(await world.guest.refusal(GetOrganisationOffer(token: token)) == .invalidLink)
            await OrganisationMemberModel(owners, username: "anna", of: id).remove()
            #expect(try await owner(GetOrganisation(id: id)).members.count == 1)
        }
    }

    @Test func `under a joint rule a step waits for the other owner, who can object to being replaced`() async throws {
        try await World.serve { world, server in
            let (anna, ben, cara) = try await (world.member("anna"), world.member("ben"), world.member("cara"))
            let id = try await anna.organisation(with: [ben, cara])
            let annas = await TestPhone().launch(at: server, as: anna)
            let bens = await TestPhone().launch(at: server, as: ben)
            let member = OrganisationMemberModel(annas, username: "ben", of: id)
            await member.setOwner(true)
            let settings = OrganisationSettingsModel(annas, id: id)
            await settings.load()
            settings.above = "100"
            await settings.saveRule()
            #expect(
                try await anna(GetOrganisation(id: id)).jointRule == JointRule(above: cents(10_000), otherOwners: 1))

            await member.load()
            #expect(member.mayReplace && member.successors.map(\.username) == ["cara"])
            member.successor = "cara"
            await member.replace()
            let letters = await world.mail(to: "ben@example.org")
            let letter = try #require(letters.first { $0.text.contains("/stay-owner") })
            let objection = StayOwnerModel(await TestPhone().launch(at: server), token: linkToken(letter.text))
            await objection.object()
            #expect(objection.hasObjected)
            await member.replace()
            let members = OrganisationMembersModel(bens, id: id)
            await members.load()
            await members.object(to: try #require(members.replacements.first))
            #expect(members.replacements.isEmpty)

            settings.above = ""
            let overview = OrganisationModel(bens, id: id)
            for agrees in [false, true] {
                await settings.saveRule()
                #expect(settings.action.failure?.message == "Waiting for other owners")
                #expect(settings.action.failure?.kind == .awaitsOwners)
                await overview.load()
                let proposal = ProposalModel(bens, id: try #require(overview.proposals.value?.first).id)
                await proposal.proposal.load()
                #expect(proposal.mayAgree)
                if agrees { await proposal.agree() } else { await proposal.reject() }
                await world.pass()
                await proposal.proposal.load()
                #expect(
                    proposal.remarks.first?.text
                        == (agrees ? "It has been done." : "It was rejected. Nothing was done."))
                let rule = try await anna(GetOrganisation(id: id)).jointRule
                #expect((rule == nil) == agrees)
            }
        }
    }
}
