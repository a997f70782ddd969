import CollettaAPI
import Foundation
import Testing

/// Someone without an account who opens an invitation into an organisation.
struct InvitedNewcomerTests {
    private func signUp(_ username: String, by token: String) -> SignUp {
        SignUp(
            email: "\(username)@example.org", password: World.password, username: username, name: username,
            invitation: token)
    }

    private func asking(_ username: String, by token: String) -> AskToJoin {
        AskToJoin(
            token: token, email: "\(username)@example.org", password: World.password, username: username, name: username
        )
    }

    @Test(arguments: Backend.all)
    func `an operator's link brings a newcomer into the club at once, with no mail server`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true, outside: withoutMail) { world in
            let invitation = try await world.treasurer(
                CreateOrganisationInvitation(id: .club, email: "coach@example.org"))
            let token = linkToken(invitation.link)

            let coach = world.guest.using(try await world.guest(signUp("coach", by: token)).token)

            #expect(try await coach(GetMe()).role == .member)
            #expect(try await !coach(GetMe()).isEmailVerified)
            #expect(try await !coach(GetOrganisation(id: .club)).isOwner)
            #expect(await coach.refusal(CreateOrganisation(name: "Vouched for")) == nil)
            #expect(await world.guest.refusal(signUp("second", by: token)) == .invalidLink)
        }
    }

    @Test func `a former operator's link lets nobody in, even into an organisation of their own`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let deputy = try await world.member("deputy")
            try await world.treasurer(UpdateMember(username: "deputy", role: .operator))
            let own = try await deputy.organisation()
            let tokens = try await [deputy.invitationToken(into: .club), deputy.invitationToken(into: own)]

            try await world.treasurer(UpdateMember(username: "deputy", role: .member))
            try await world.treasurer(UpdateMember(username: "deputy", role: .operator))

            for token in tokens {
                #expect(await world.guest.refusal(signUp("coach", by: token)) == .invalidLink)
            }
        }
    }

    @Test(arguments: Backend.all)
    func `another owner's link only asks the operators, who may answer after it has expired`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true) { world in
            let chair = try await world.member("chair")
            let id = try await chair.organisation()
            let token = try await chair.invitationToken(into: id)
            #expect(await world.guest.refusal(signUp("coach", by: token)) == .invitationRequired)

            let request = try await world.guest(asking("coach", by: token))
            #expect(request.inviter?.username == "chair")
            #expect(request.organisation?.id == id)
            #expect(try await chair(GetOrganisation(id: id)).members.count == 1)
            await world.pass(days: 20)
            #expect(await world.guest.refusal(asking("late", by: token)) == .invalidLink)
            try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: true))

            let coach = try await world.signIn("coach")
            #expect(try await coach(GetOrganisation(id: id)).members.map(\.isOwner) == [true, false])
            #expect(try await chair(GetProfile(username: "coach")).relation == .stranger)
        }
    }

    @Test func `a request whose link is used up or revoked leads to an account and no further`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let chair = try await world.member("chair")
            let id = try await chair.organisation()
            let token = try await chair.invitationToken(into: id)
            let revoked = try await chair(CreateOrganisationInvitation(id: id))
            let requests = try await [
                world.guest(asking("first", by: token)), world.guest(asking("second", by: token)),
                world.guest(asking("third", by: linkToken(revoked.link))),
            ]
            try await chair(RevokeOrganisationInvitation(id: id, invitation: revoked.id))

            var organisations: [ID<Organisation>?] = []
            for request in requests {
                let answered = try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: true))
                organisations.append(answered.organisation?.id)
            }

            #expect(organisations == [id, nil, nil])
            #expect(try await chair(GetOrganisation(id: id)).members.map(\.member.username) == ["chair", "first"])
            #expect(try await chair(GetProfile(username: "third")).relation == .stranger)
        }
    }

    @Test func `with open sign-up only the invited mailbox vouches for a newcomer, never the owner`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let chair = try await world.member("chair")
            let id = try await chair.organisation()
            try await world.treasurer(UpdateSettings(signUp: .open))
            var tokens = [try await chair.invitationToken(into: id)]
            for address in ["mailed@example.org", "another@example.org"] {
                try await chair(CreateOrganisationInvitation(id: id, email: address))
                tokens += await world.invitationTokens(mailedTo: address)
            }

            var refusals: [ProblemCode?] = []
            for (username, token) in zip(["linked", "mailed", "forwarded"], tokens) {
                let newcomer = world.guest.using(try await world.guest(signUp(username, by: token)).token)
                refusals.append(await newcomer.refusal(CreateOrganisation(name: "Mine")))
            }

            #expect(refusals == [.emailUnverified, nil, .emailUnverified])
            #expect(try await chair(GetOrganisation(id: id)).members.count == 4)
        }
    }
}
