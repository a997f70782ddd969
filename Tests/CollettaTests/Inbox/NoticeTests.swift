import CollettaAPI
import Foundation
import Testing

struct NoticeTests {
    @Test(arguments: Backend.all)
    func `a notice of an approval is read once that is decided or has expired`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 30_000).paired()
            try await anna(ReadAllNotifications())
            let transfer = SendTransfer(to: "treasurer", amount: cents(10_000))

            try await anna(transfer)
            #expect(try await anna.lastNotice() == "€100 was approved.")
            _ = try? await world.dispatcher.send(transfer, anna.call)
            #expect(try await anna.lastNotice() == "€100 waits for your approval.")
            #expect(try await anna(CountUnreadNotifications()).unread == 1)

            await world.pass(seconds: 301)
            #expect(try await anna.lastNotice() == "€100 no longer waits for you.")
            #expect(try await anna(CountUnreadNotifications()).unread == 0)
        }
    }

    @Test func `a payout's notice leads to that payout`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna", wallet: 1000)
            let payout = try await anna.payout(100)
            try await world.treasurer(RejectPayout(id: payout.id))

            #expect(try await anna(ListNotifications(limit: 1)).items.first?.path == "/payouts/\(payout.id)")
        }
    }

    @Test func `the weekly reminder covers every open pot`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            for number in 1...53 { _ = try await anna.wish("Wish \(number)") }

            await world.pass(days: 7, seconds: 600)

            let reminders = try await anna(ListNotifications(limit: 100)).items.filter { $0.kind == .weeklyReminder }
            #expect(Set(reminders.compactMap(\.pot?.title)).count == 53)
            let letters = await world.mail(to: "anna@example.org").filter { $0.subject.contains("so far") }
            #expect(letters.map { $0.text.matches(of: /Wish [0-9]+/).count } == [50, 3])
        }
    }

    @Test func `the birthdays of the next thirty days come nearest first, and only friends'`() async throws {
        try await World.run(.sqlite) { world in
            let me = try await world.member("me")
            for (name, birthday) in [
                ("later", "1990-02-01"), ("sooner", "1985-01-10"), ("past", "1990-01-02"), ("stranger", "1990-01-09"),
            ] {
                let other = try await world.member(name)
                try await other(UpdateProfile(birthday: Day(birthday)))
                if name != "stranger" { try await me.befriend(other) }
            }

            let coming = try await me(ListBirthdays()).items.map { "\($0.person.username) \($0.day)" }
            #expect(coming == ["sooner 2027-01-10", "later 2027-02-01"])
        }
    }
}
