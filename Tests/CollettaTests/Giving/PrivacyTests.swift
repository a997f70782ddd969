import CollettaAPI
import Formats
import Foundation
import Testing

@Suite(.serialized) struct PrivacyTests {
    private func publicKarma(in world: World) async throws -> [Int] {
        try await [world.guest(GetProfile(username: "anna")).karma, world.guest(GetProfile(username: "ben")).karma]
    }

    @Test(arguments: Backend.all)
    func `others see karma from public pots only`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let ben = try await world.member("ben", wallet: 9000)
            try await anna.befriend(ben)
            let wish = try await anna.wish(goal: 9000, visibility: .friends)
            try await ben.give(3000, to: wish)
            #expect(try await publicKarma(in: world) == [0, 0])
            #expect(try await [anna.karma(), ben.karma()] == [-30, 30])

            try await anna(UpdatePot(id: wish, visibility: .public))
            #expect(try await publicKarma(in: world) == [-30, 30])
            try await world.verify()
            try await anna(UpdatePot(id: wish, visibility: .link))
            #expect(try await publicKarma(in: world) == [0, 0])
        }
    }

    @Test func `the list of members does not change with an anonymous gift`() async throws {
        try await World.run(.sqlite) { world in
            let ben = try await world.member("ben", wallet: 9000)
            let pot = try await world.treasurer.campaign()
            func listed() async throws -> String {
                try await JSON.text(encoding: world.treasurer(ListMembers(q: "ben@example.org")))
            }
            let before = try await listed()
            try await ben.give(3000, to: pot, anonymous: true)
            #expect(try await listed() == before)
            #expect(before.contains(#""isBalanceHidden":true"#))
            #expect(try await ben.balance() == 6000)
        }
    }

    @Test(arguments: Backend.all)
    func `junk reports are refused, and leave room for a real one`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let pot = try await anna.campaign()
            let comment = try await anna(PostComment(id: pot, text: "Hello")).id
            var refusals: [ProblemCode?] = []
            for _ in 1...50 {
                refusals.append(await world.guest.refusal(ReportPot(id: pot, reason: "Junk", comment: comment)))
            }
            #expect(refusals == [nil, nil, nil] + Array(repeating: .rateLimited, count: 47))

            try await world.guest(ReportPot(id: pot, reason: "A fraud"))
            try await world.member("ben")(ReportPot(id: pot, reason: "Rude", comment: comment))
            #expect(try await world.books().openReports == 5)
            try await anna(DeleteComment(id: pot, comment: comment))
            #expect(try await world.treasurer(ListReports()).items.map(\.reason) == ["A fraud"])
        }
    }

    @Test(arguments: Backend.all)
    func `a deleted account leaves its name only where the books need it`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let zora = try await world.member("zora", name: "Zora Example", wallet: 900)
            let ben = try await world.member("ben")
            let pot = try await ben.campaign()
            try await zora(SendTransfer(to: "ben", amount: cents(500), description: "From Zora"))
            try await zora(GiveToPot(id: pot, amount: cents(400), method: .wallet, message: "Love, Zora"))
            try await zora(PostComment(id: pot, text: "Zora was here"))
            try await zora(RequestPasswordReset(email: "zora@example.org"))
            try await zora(DeleteAccount(currentPassword: World.password))

            #expect(await world.mail(to: "zora@example.org").contains { $0.subject == "Your account is deleted" })
            // The audit log has the operator's invitation, and the sandbox has kept Ben's own mail.
            #expect(try await world.tables(holding: "zora").isSubset(of: ["audit", "invitations", "sandbox_outbox"]))
            #expect(try await ben(ListWalletEntries()).items.map(\.text) == [nil])
        }
    }
}
