import CollettaAPI
import Foundation
import Testing

struct OrganisationInvitationTests {
    @Test(arguments: Backend.all)
    func `a link makes plain members of as many people as it is for`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (chair, coach) = try await (world.member("chair"), world.member("coach"))
            let (cox, late) = try await (world.member("cox"), world.member("late"))
            let id = try await chair.organisation()
            let token = try await chair.invitationToken(into: id, uses: 2)
            let accept = AcceptOrganisationInvitation(token: token)

            let offer = try await world.guest(GetOrganisationOffer(token: token))
            #expect(offer.organisation.name == "A club")
            #expect(offer.inviter?.username == "chair")
            #expect(try await chair(accept).isOwner)
            #expect(try await !coach(accept).isOwner)
            try await coach(accept)
            #expect(try await chair(ListOrganisationInvitations(id: id)).items.map(\.usesLeft) == [1])
            try await cox(accept)

            #expect(await late.refusal(accept) == .invalidLink)
            #expect(try await cox(GetOrganisationOffer(token: token)).hasJoined)
            #expect(try await chair(GetOrganisation(id: id)).members.map(\.isOwner) == [true, false, false])
            #expect(try await chair(ListOrganisationInvitations(id: id)).items.isEmpty)
            #expect(await coach.refusal(CreateOrganisationInvitation(id: id)) == .forbidden)
            #expect(await coach.refusal(ListOrganisationInvitations(id: id)) == .forbidden)
        }
    }

    @Test func `a link ends after 14 days, or when an owner of its organisation revokes it`() async throws {
        try await World.run(.sqlite) { world in
            let (chair, coach) = try await (world.member("chair"), world.member("coach"))
            let (id, other) = try await (chair.organisation(), coach.organisation())
            let revoked = try await chair(CreateOrganisationInvitation(id: id))
            let offer = GetOrganisationOffer(token: try await chair.invitationToken(into: id))

            #expect(await coach.refusal(RevokeOrganisationInvitation(id: other, invitation: revoked.id)) == .notFound)
            try await chair(RevokeOrganisationInvitation(id: id, invitation: revoked.id))
            #expect(await coach.refusal(AcceptOrganisationInvitation(token: linkToken(revoked.link))) == .invalidLink)

            await world.pass(days: 13)
            #expect(await coach.refusal(offer) == nil)
            await world.pass(days: 1)
            #expect(await coach.refusal(offer) == .invalidLink)
            #expect(try await chair(ListOrganisationInvitations(id: id)).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all)
    func `a link ends for good when its maker stops being an owner`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (chair, deputy) = try await (world.member("chair"), world.member("deputy"))
            let id = try await chair.organisation(with: [deputy])
            try await chair(SetOrganisationOwner(id: id, username: "deputy", isOwner: true))
            let theirs = GetOrganisationOffer(token: try await deputy.invitationToken(into: id))
            let kept = GetOrganisationOffer(token: try await chair.invitationToken(into: id))

            try await chair(SetOrganisationOwner(id: id, username: "deputy", isOwner: false))
            try await chair(SetOrganisationOwner(id: id, username: "deputy", isOwner: true))

            #expect(await world.guest.refusal(theirs) == .invalidLink)
            #expect(await world.guest.refusal(kept) == nil)
            try await world.treasurer(UpdateMember(username: "chair", isSuspended: true))
            #expect(await world.guest.refusal(kept) == .invalidLink)
        }
    }

    @Test(arguments: Backend.all)
    func `removing a member ends the link that they came by, and no other`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (chair, coach) = try await (world.member("chair"), world.member("coach"))
            let id = try await chair.organisation()
            let accept = AcceptOrganisationInvitation(token: try await chair.invitationToken(into: id, uses: 10))
            let other = try await chair(CreateOrganisationInvitation(id: id))
            try await coach(accept)
            try await coach(RemoveFromOrganisation(id: id, username: "coach"))
            try await coach(accept)

            try await chair(RemoveFromOrganisation(id: id, username: "coach"))

            #expect(await coach.refusal(accept) == .invalidLink)
            #expect(try await chair(ListOrganisationInvitations(id: id)).items.map(\.id) == [other.id])
        }
    }

    @Test func `an address is answered alike with and without an account, and a block stops the mail`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let (chair, foe) = try await (world.member("chair"), world.member("foe"))
            _ = try await world.member("coach")
            let id = try await chair.organisation()
            try await foe(BlockMember(username: "chair"))

            var counts: [Int] = []
            for address in ["coach@example.org", "nobody@example.org", "foe@example.org"] {
                let invitation = try await chair(CreateOrganisationInvitation(id: id, email: address))
                #expect(invitation.link == nil)
                #expect(invitation.needsAdmission)
                counts.append(await world.invitationTokens(mailedTo: address).count)
            }

            #expect(counts == [1, 1, 0])
            #expect(try await chair(ListOrganisationInvitations(id: id)).items.count == 3)
            #expect(try await chair(GetOrganisation(id: id)).members.count == 1)
            let token = try await chair.invitationToken(into: id)
            #expect(await foe.refusal(AcceptOrganisationInvitation(token: token)) == .invalidLink)
        }
    }

    @Test func `mail to one address replaces the last invitation, and both ends have a quota`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let chair = try await world.member("chair")
            let id = try await chair.organisation()
            let invite = CreateOrganisationInvitation(id: id, email: "Coach@example.org")
            for _ in 1...5 { try await chair(invite) }
            #expect(await chair.refusal(invite) == .rateLimited)

            var working = 0
            for token in await world.invitationTokens(mailedTo: "coach@example.org") {
                let refusal = await world.guest.refusal(GetOrganisationOffer(token: token))
                if refusal == nil { working += 1 }
            }
            #expect(working == 1)

            for number in 6...50 {
                try await chair(CreateOrganisationInvitation(id: id, email: "\(number)@example.org"))
            }
            #expect(await chair.refusal(CreateOrganisationInvitation(id: id, email: "51@example.org")) == .rateLimited)
            #expect(await chair.refusal(CreateOrganisationInvitation(id: id)) == nil)
        }
    }

    @Test(arguments: Backend.all)
    func `an export lists invitations from and to a member, and erasure ends those to them`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true) { world in
            let (chair, coach) = try await (world.member("chair"), world.member("coach"))
            let id = try await chair.organisation()
            let invitation = try await chair(CreateOrganisationInvitation(id: id, email: "coach@example.org"))

            for (member, isListed) in [(chair, true), (coach, true), (world.treasurer, false)] {
                let export = String(decoding: try await member(ExportMyData()).content, as: UTF8.self)
                #expect(export.contains(invitation.id.description) == isListed)
            }
            try await coach(DeleteAccount(currentPassword: World.password))

            #expect(try await chair(ListOrganisationInvitations(id: id)).items.isEmpty)
        }
    }
}

extension Caller {
    func invitationToken(into id: ID<Organisation>, uses: Int = 1) async throws -> String {
        linkToken(try await self(CreateOrganisationInvitation(id: id, uses: uses)).link)
    }
}

extension World {
    func invitationTokens(mailedTo address: String) async -> [String] {
        await mail(to: address).filter { $0.text.contains("/join?") }.map { linkToken($0.text) }
    }
}
