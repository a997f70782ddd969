import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct JointRuleTests {
    /// Anna and Ben own it, and each payout above 100.00 needs the other. Cleo and Dan are plain members.
    private struct Club {
        let world: World
        let id: ID<Organisation>
        let anna: Caller
        let ben: Caller
        let cleo: Caller

        init(_ world: World) async throws {
            self.world = world
            anna = try await world.member("anna")
            ben = try await world.member("ben")
            cleo = try await world.member("cleo")
            id = try await anna.organisation(with: [ben, cleo, world.member("dan")])
            try await anna(TopUpSandboxWallet(amount: cents(500_000), organisation: id))
            try await anna(SetOrganisationOwner(id: id, username: "ben", isOwner: true))
            try await anna(SetJointRule(id: id, rule: JointRule(above: cents(10_000), otherOwners: 1)))
        }

        var payout: RequestPayout {
            RequestPayout(
                amount: cents(500_000), purpose: "Oars", supplier: Supplier(name: "A yard", account: World.payer),
                organisation: id)
        }

        func owners() async throws -> [String] {
            try await anna(GetOrganisation(id: id)).members.filter(\.isOwner).map(\.member.username)
        }

        func group(withAdmin admin: String) async throws -> ID<OrganisationGroup> {
            let proposal = try await anna.asked(CreateGroup(id: id, name: "Juniors", admin: admin))
            try await ben(AgreeToProposal(id: proposal.id))
            return try #require(try await anna(GetOrganisation(id: id)).groups.first).id
        }

        func limit(_ minor: Int?, on group: ID<OrganisationGroup>) -> SetOrganisationControls {
            let limits = minor.map { [CardControls.Limit(period: .month, amount: cents($0))] }
            return SetOrganisationControls(id: id, group: group, controls: CardControls(limits: limits))
        }

        func card(in group: ID<OrganisationGroup>) -> CreateCard {
            CreateCard(label: "Travel", funding: .init(kind: .wallet), organisation: id, holder: "dan", group: group)
        }
    }

    @Test func `a group's admin is named only with the other owners`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            #expect(
                try await club.anna.asked(CreateGroup(id: club.id, name: "Juniors", admin: "cleo")).awaitedOwners == 1)
            #expect(try await club.anna(GetOrganisation(id: club.id)).groups.isEmpty)
            #expect(try await club.anna(CreateGroup(id: club.id, name: "Masters")).admin == nil)
        }
    }

    @Test func `a proposed card shows no limit that an admin can lift alone`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            let group = try await club.group(withAdmin: "cleo")
            try await club.cleo(club.limit(500, on: group))
            let proposal = try await club.ben(GetProposal(id: club.anna.asked(club.card(in: group)).id))
            #expect(proposal.statement.contains("Controls: Nothing is restricted."))
        }
    }

    @Test func `lifting a limit that a proposed card shows voids the proposal`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            let group = try await club.group(withAdmin: "cleo")
            try await club.anna(club.limit(500, on: group))
            let card = try await club.anna.asked(club.card(in: group))
            #expect(card.statement.contains("5.00 EUR"))
            try await club.ben(AgreeToProposal(id: club.anna.asked(club.limit(nil, on: group)).id))
            #expect(try await club.ben(AgreeToProposal(id: card.id)).state == .error)
            #expect(try await club.anna(ListCards(organisation: club.id)).items.isEmpty)
        }
    }

    @Test(arguments: Backend.all)
    func `suspending the other owner does not lower the number needed`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let club = try await Club(world)
            try await world.treasurer(UpdateMember(username: "anna", role: .operator))
            try await club.anna(UpdateMember(username: "ben", isSuspended: true))
            #expect(try await club.anna.asked(club.payout).awaitedOwners == 1)
            #expect(try await club.anna.asked(RemoveJointRule(id: club.id)).awaitedOwners == 1)
            #expect(await club.anna.refusal(RemoveFromOrganisation(id: club.id, username: "ben")) == .wrongState)
            #expect(try await club.anna(GetWallet(organisation: club.id)).balance == cents(500_000))
        }
    }

    @Test(arguments: Backend.all)
    func `an absent owner is replaced after thirty days, with notice`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let club = try await Club(world)
            try await club.anna(ReplaceAbsentOwner(id: club.id, username: "ben", successor: "cleo"))
            #expect(try await club.ben.notices().last == .ownerReplacement)
            #expect(try await world.treasurer.notices().last == .ownerReplacement)
            #expect(try await club.ben.lastNotice().contains("replaces you as an owner"))
            #expect(try await world.treasurer.lastNotice().contains("replaces ben"))
            await world.pass(days: 29)
            #expect(try await club.owners() == ["anna", "ben"])
            await world.pass(days: 1)
            #expect(try await club.owners() == ["anna", "cleo"])
            #expect(try await club.anna.asked(club.payout).awaitedOwners == 1)
        }
    }

    @Test func `a suspended owner objects by the link in their mail`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            try await world.treasurer(UpdateMember(username: "ben", isSuspended: true))
            try await club.anna(ReplaceAbsentOwner(id: club.id, username: "ben", successor: "cleo"))
            let letter = await world.mail(to: "ben@example.org").last { $0.text.contains("/stay-owner") }
            try await world.guest(StayOwner(token: linkToken(letter?.text)))
            #expect(try await club.anna.lastNotice().contains("has objected"))
            await world.pass(days: 31)
            #expect(try await club.owners() == ["anna", "ben"])
        }
    }

    @Test func `an owner whom an operator has just reset cannot agree`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            let proposal = try await club.anna.asked(club.payout)
            let link = try await world.treasurer(CreateMemberLink(username: "ben", purpose: .passwordReset)).link
            let impostor = world.guest.using(
                try await world.guest(ResetPassword(token: linkToken(link), password: "another long phrase")).token)
            try await world.askEveryone()
            #expect(await impostor.refusal(AgreeToProposal(id: proposal.id)) == .forbidden)
            await world.pass(days: 2)
            #expect(try await impostor.byMail(AgreeToProposal(id: proposal.id)).awaitedOwners == 0)
        }
    }

    @Test func `nor can a step that such an owner asked for be agreed to`() async throws {
        try await World.run(.sqlite) { world in
            let club = try await Club(world)
            let link = try await world.treasurer(CreateMemberLink(username: "ben", purpose: .passwordReset)).link
            let reset = ResetPassword(token: linkToken(link), password: "another long phrase")
            let proposal = try await world.guest.using(world.guest(reset).token).asked(RemoveJointRule(id: club.id))
            try await world.askEveryone()
            #expect(await club.anna.refusal(AgreeToProposal(id: proposal.id)) == .forbidden)
        }
    }
}
