import CollettaAPI
import Foundation
import Testing

struct JoinRequestTests {
    private func asking(_ username: String, by friend: Caller) async throws -> AskToJoin {
        AskToJoin(
            token: linkToken(try await friend(CreateFriendLink()).link), email: "\(username)@example.org",
            password: World.password, username: username, name: username)
    }

    @Test(arguments: Backend.all)
    func `a friend link gives an account only once an operator accepts`(backend: Backend) async throws {
        try await World.run(backend, live: true) { world in
            let anna = try await world.member("anna")
            let wish = try await anna.wish(visibility: .friends)
            let request = try await world.guest(asking("ben", by: anna))
            let signIn = SignIn(email: "ben@example.org", password: World.password)

            #expect(await world.guest.refusal(signIn) == .wrongCredentials)
            #expect(try await world.treasurer.lastNotice() == "A member's friend asks to join.")
            try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: true))

            let ben = try await world.signIn("ben")
            #expect(await ben.sees(wish))
            #expect(try await ben(GetMe()).role == .member)
            #expect(try await world.treasurer(CountUnreadNotifications()).unread == 0)
            #expect(await world.treasurer.refusal(DecideJoinRequest(id: request.id, isAccepted: true)) == .wrongState)
        }
    }

    @Test func `a link that was replaced meanwhile makes no friend without asking`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let anna = try await world.member("anna")
            let request = try await world.guest(asking("ben", by: anna))
            try await anna(CreateFriendLink())

            try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: true))

            #expect(try await anna(GetProfile(username: "ben")).relation == .asking)
        }
    }

    @Test func `a request needs a friend link and a free name, and a declined one makes nothing`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let anna = try await world.member("anna")
            var forged = try await asking("ben", by: anna)
            forged.token = "guess"

            #expect(await world.guest.refusal(forged) == .invalidLink)
            #expect(try await world.guest.refusal(asking("anna", by: anna)) == .alreadyTaken)
            let request = try await world.guest(asking("ben", by: anna))
            try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: false))
            #expect(await world.guest.refusal(GetProfile(username: "ben")) == .notFound)
            #expect(await world.guest.refusal(GetJoinRequest(id: request.id, key: "guess")) == .notFound)
        }
    }
}
