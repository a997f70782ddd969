import CollettaAPI
import Foundation
import Giving
import Kernel
import Storage

/// Gifts by transfer. A gift starts as a pledge with a reference, and a statement's line pays it.
package struct BankRail: Rail {
    package let name = "bank"
    package let method = GiveToPot.Method.bank

    package func start(
        _ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext
    ) throws {
        guard request.monthly != true || !pot.terms.allOrNothing else {
            throw Problem.invalid("monthly", "A monthly gift needs a campaign that keeps what it raises.")
        }
        gift.isStandingOrder = request.monthly == true
        gift.pledged = gift.amount
        try context.references.issue(for: .gift(gift.id))
    }

    package func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) throws {
        guard gift.state == .pending || (gift.state == .paid && gift.isStandingOrder),
            try context.db.potRecord(gift.pot).takesBankGift(bookedOn: context.today, in: context.zone)
        else { return }
        let details = try context.bank.transferDetails(to: .gift(gift.id), minor: gift.amount)
        if gift.state == .pending { shown.bank = details } else { shown.standingOrder = details }
    }

    package func pending(for pot: PotRecord, dueBy deadline: Timestamp, in context: Context<some Reading>) throws
        -> PendingPayments?
    {
        if let reason = try context.bank.wait(of: pot) { return .untilReported(reason: reason) }
        return try context.db.statementUnderWay() == nil ? nil : .beingBooked
    }

    package func polling(in environment: Environment) -> Polling? {
        environment.fio == nil ? nil : .fio
    }

    package func poll(_ poll: Poll, on stage: Stage) async throws -> String? {
        try await stage.statementIntake.pollFio()
    }
}
