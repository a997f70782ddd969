import CollettaAPI
import Foundation
import Testing

@testable import Kernel

/// What a signer relies on is bound, and what is only shown is not.
@Suite(.serialized) struct TermsTests {
    private static var request: ApprovalRequest {
        ApprovalRequest(
            need: .step(.payout), action: Message("Payout"), minor: 500,
            payee: .init(key: .account("DE02"), name: "DE02 (A yard)"),
            terms: [Fact(Message("Purpose"), "Oars"), Fact(Message("From"), title: "A boat", of: ID<Pot>("boat"))],
            unshownTerms: "first", context: [Fact(Message("Time"), "Noon")], presentMinor: 900)
    }

    private static func binding(after change: (inout ApprovalRequest) -> Void) -> String {
        var changed = request
        change(&changed)
        return changed.binding
    }

    @Test func `each term is in the binding`() {
        let changes: [(inout ApprovalRequest) -> Void] = [
            { $0.action = Message("Transfer") }, { $0.minor = 501 }, { $0.minor = nil },
            { $0.payee?.name = "DE02 (Another yard)" },
            { $0.payee = .init(key: .member(ID("ben")), name: "DE02 (A yard)") },
            { $0.terms[0].value = "Sails" }, { $0.terms[0].label = Message("Invoice") },
            { $0.terms[1].identity = "raft" },
            { $0.terms.removeLast() }, { $0.terms.append(Fact(Message("Invoice"), "1")) },
            { $0.unshownTerms = "second" },
        ]
        let bindings = changes.map(Self.binding) + [Self.request.binding]
        #expect(Set(bindings).count == bindings.count)
    }

    @Test func `context is not in the binding`() {
        #expect(Self.binding { $0.context[0].value = "Midnight" } == Self.request.binding)
        #expect(Self.binding { $0.presentMinor = 901 } == Self.request.binding)
        #expect(Self.binding { $0.payee?.timesPaid = 3 } == Self.request.binding)
    }

    @Test(arguments: Backend.all)
    func `a gift of one cent voids no take-down, closing or deletion`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna").paired()
            let ben = try await world.member("ben", wallet: 9000)
            try await world.treasurer.paired()
            let steps: [(Caller, (ID<Pot>) -> any APIOperation)] = [
                (world.treasurer, { TakeDownPot(id: $0) }), (anna, { ClosePot(id: $0) }), (anna, { DeletePot(id: $0) }),
            ]
            for (caller, step) in steps {
                let pot = try await anna.campaign(allOrNothing: true)
                try await ben.give(500, to: pot)
                let approval = try await caller.asked(step(pot))
                #expect(approval.statement.contains("Amount: 5.00 EUR"))
                try await ben.give(1, to: pot)
                #expect(try await caller.phone?.decide(approval, .accept).state == .accepted)
                #expect(try await ben.balance() == 9000)
            }
        }
    }

    @Test func `a term that changes while it waits voids the approval`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna", wallet: 9000).paired()
            try await world.treasurer.paired()
            let pot = try await anna.campaign()
            let gift = try await anna.give(900, to: pot)
            let card = try await anna(CreateCard(label: "Mine", funding: .init(kind: .wallet))).id
            try await anna(SetCardControls(id: card, controls: CardControls(maximumPayment: cents(500))))
            try await anna.payout(100)
            let cases: [(asker: Caller, step: any APIOperation, change: any APIOperation)] = [
                (anna, RefundGift(id: gift.id), RefundGift(id: gift.id, amount: cents(1))),
                (
                    anna, RequestPayout(amount: cents(100), purpose: "Mine"),
                    SaveAccount(account: "DE02500105170137075030", holder: "Another name")
                ),
                (
                    anna, SetCardControls(id: card, controls: CardControls()),
                    SetCardControls(id: card, controls: CardControls(maximumPayment: cents(400)))
                ),
                (world.treasurer, CreatePayoutBatch(), RequestPayout(amount: cents(1), purpose: "More")),
            ]
            for (asker, step, change) in cases {
                let approval = try await asker.asked(step)
                #expect(await anna.refusal(change) == nil)
                let outcome = try await asker.phone?.decide(approval, .accept)
                #expect(outcome?.error?.contains("has changed since you were asked") == true, "\(type(of: step))")
            }
        }
    }
}
