import CollettaAPI
import Cryptography
import Formats
import Giving
import Kernel
import Languages
import Storage

/// Sorts the requests and the refunds owed into those that batches take, and those that are held back.
package struct DueOrders {
    /// Why no batch takes an order for now.
    package struct Obstacle {
        var reason: Message
        var line: ID<BankLine>?
    }

    /// Oldest first, for as many batches as it takes.
    private(set) var payouts: [PayoutRecord] = []
    private(set) var refunds: [RefundRecord] = []
    package private(set) var withheldPayouts: [(PayoutRecord, Obstacle)] = []
    package private(set) var withheldRefunds: [(RefundRecord, Obstacle)] = []

    private static let batchSize = 200

    package init(in context: Context<some Reading>) throws {
        let check = try OrderCheck(in: context)
        for payout in try context.db.payouts(where: "state = 'requested' ORDER BY id") {
            if let obstacle = try check.obstacle(to: payout) {
                withheldPayouts.append((payout, obstacle))
            } else {
                payouts.append(payout)
            }
        }
        for refund in try context.db.refunds(where: "\(isPayableRefund) ORDER BY id") {
            if let obstacle = try check.obstacle(to: refund) {
                withheldRefunds.append((refund, obstacle))
            } else {
                refunds.append(refund)
            }
        }
    }

    package var total: Int { payouts.reduce(0) { $0 + $1.amount } + refunds.reduce(0) { $0 + $1.amount } }

    /// What one batch takes: the requests, and then the refunds.
    var nextBatch: DueOrders {
        var batch = self
        batch.payouts = Array(payouts.prefix(Self.batchSize))
        batch.refunds = Array(refunds.prefix(Self.batchSize - batch.payouts.count))
        return batch
    }

    var count: Int { payouts.count + refunds.count }

    /// Changes with any order's id, account or amount.
    var selection: String {
        let orders =
            payouts.map { "\($0.id) \($0.iban) \($0.amount)" }
            + refunds.map { "\($0.id) \($0.iban ?? "") \($0.amount)" }
        return digest(orders.joined(separator: "\n")).base64URL
    }
}

/// Finds what stands in the way of an order, reading once what all orders have in common.
struct OrderCheck<DB: Reading> {
    private let context: Context<DB>
    private let restoreHold: Message?
    private let debits: WaitingDebits<DB>
    private let own: BankAccount

    init(in context: Context<DB>) throws {
        self.context = context
        restoreHold = try context.restores.hold()
        debits = try WaitingDebits(in: context)
        own = try context.db.bankAccount()
    }

    func obstacle(to payout: PayoutRecord) throws -> DueOrders.Obstacle? {
        if payout.stop != nil {
            return .init(
                reason: Message("It is stopped, and its money is free once a statement shows that it was not paid."))
        }
        if payout.byHandOn != nil { return .init(reason: .paidByHand) }
        if let wait = context.payouts.wait(of: payout) { return .init(reason: wait) }
        guard try context.db.isBacked(payout) else { return .init(reason: .notBacked) }
        return try obstacle(to: ExpectedDebit(payout), address: payout.address)
            ?? context.db.doubtAboutFunds(of: payout).map { .init(reason: $0) }
    }

    func obstacle(to refund: RefundRecord) throws -> DueOrders.Obstacle? {
        if let end = refund.waitsUntil, context.now < end {
            return .init(reason: Message("It goes to a new account, so it waits until \(end.day(in: context.zone))."))
        }
        return try obstacle(to: ExpectedDebit(refund), address: refund.address)
    }

    private func obstacle(to order: ExpectedDebit, address: PostalAddress?) throws -> DueOrders.Obstacle? {
        if let restoreHold { return .init(reason: restoreHold) }
        if let obstacle = try debits.obstacle(to: order) { return obstacle }
        guard let corridor = try order.iban.flatMap(IBAN.init).map({ try Corridor(from: own, to: $0) }) else {
            return nil
        }
        if corridor.objection(name: order.name ?? "", hasAddress: address != nil) != nil {
            return .init(
                reason: Message("A payment file cannot carry it. Pay it by hand with its reference, or reject it."))
        }
        guard corridor.needsAddresses, own.address == nil else { return nil }
        return .init(
            reason: Message(
                "The bank needs the address of the account's holder for this country. Add it in the settings."))
    }
}

extension Message {
    static let notBacked = Message("It waits, since the money behind it was taken back or its member is suspended.")
    static let paidByHand = Message("It is being paid by hand, and counts as paid once a statement shows it.")
}

extension GetNextBatch: Query {
    private static let shownWithheld = 100

    package func run(in context: ReadContext) throws -> NextBatch {
        let due = try DueOrders(in: context)
        let batch = due.nextBatch
        let payouts = try due.withheldPayouts.prefix(Self.shownWithheld).map {
            NextBatch.Withheld(
                payout: try context.payouts.presented($0, isWithheld: true), reason: context.language($1.reason),
                line: $1.line)
        }
        let refunds = try due.withheldRefunds.prefix(Self.shownWithheld - payouts.count).map {
            NextBatch.Withheld(
                refund: try context.refunds.presented($0), reason: context.language($1.reason), line: $1.line)
        }
        return try NextBatch(
            payouts: batch.payouts.map { try context.payouts.presented($0, isWithheld: false) },
            refunds: batch.refunds.map(context.refunds.presented),
            total: context.money(batch.total), selection: batch.selection, laterCount: due.count - batch.count,
            withheld: payouts + refunds)
    }
}
