import CollettaAPI
import Testing

@testable import Spending

struct AuthorizationLifeTests {
    private func life(after events: [AuthorizationLife.Event]) -> AuthorizationLife {
        var life = AuthorizationLife()
        for event in events { life.take(event) }
        return life
    }

    @Test func `a limit counts what is held`() {
        let hotel = life(after: [.approval(300), .approval(200)])
        #expect(hotel.held == 500)
        #expect(hotel.used == 500)
    }

    @Test func `a partial reversal frees its amount, and never more than was held`() {
        let partly = life(after: [.approval(500), .reversal(200)])
        let beyond = life(after: [.approval(500), .reversal(900)])
        #expect(partly.held == 300)
        #expect(beyond.held == 0)
    }

    @Test func `a partial capture leaves the rest held`() {
        let order = life(after: [.approval(500), .capture(200, isFinal: false)])
        #expect(order.held == 300)
        #expect(order.captured == 200)
        #expect(order.used == 500)
    }

    @Test(arguments: [200, 500, 600]) func `a final capture counts instead of the hold, whatever its size`(minor: Int) {
        let dinner = life(after: [.approval(500), .capture(minor, isFinal: true)])
        #expect(dinner.held == 0)
        #expect(dinner.used == minor)
    }

    @Test func `a payment that has ended holds nothing again, but can still be captured`() {
        let expired = life(after: [.approval(500), .end, .approval(100)])
        let captured = life(after: [.approval(500), .end, .capture(400, isFinal: false)])
        #expect(expired.used == 0)
        #expect(captured.held == 0)
        #expect(captured.used == 400)
    }

    @Test func `a refund gives nothing of a limit back, and can be undone`() {
        let shoes = life(after: [.approval(500), .capture(500, isFinal: true), .refund(500), .refund(-200)])
        #expect(shoes.refunded == 300)
        #expect(shoes.used == 500)
    }

    @Test func `the issuer's latest report says what stands authorized, captures included`() {
        let raised = life(after: [.approval(500), .report(800), .report(800)])
        let lowered = life(after: [.approval(500), .report(300)])
        let raisedAgain = life(after: [.approval(500), .report(300), .report(400)])
        let partlyCaptured = life(after: [.approval(500), .capture(200, isFinal: false), .report(500)])
        #expect(raised.held == 800)
        #expect(lowered.held == 300)
        #expect(raisedAgain.held == 400)
        #expect(partlyCaptured.held == 300)
    }

    @Test func `a hold is never larger than one posting may be`() {
        let vast = life(after: [.approval(Money.maximumMinor), .approval(1)])
        #expect(vast.held == Money.maximumMinor)
    }

    /// A report is left out: it replaces what came before it, so only the latest is ever taken.
    @Test func `the order of events makes no difference`() {
        var random = SeededGenerator(state: 1)
        for _ in 0..<500 {
            var events: [AuthorizationLife.Event] = []
            for _ in 0..<random.number(2...8) { events.append(someEvent(&random)) }
            let inOrder = life(after: events)
            let shuffled = life(after: events.shuffled(using: &random))
            #expect(shuffled == inOrder, "\(String(describing: events))")
        }
    }

    private func someEvent(_ random: inout SeededGenerator) -> AuthorizationLife.Event {
        let minor = random.number(1...5000)
        let events: [AuthorizationLife.Event] = [
            .approval(minor), .approval(minor), .reversal(minor), .end, .capture(minor, isFinal: false),
            .capture(minor, isFinal: true), .refund(minor), .refund(-minor),
        ]
        return random.pick(events)
    }
}
