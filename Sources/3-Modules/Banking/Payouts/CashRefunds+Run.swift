import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger

extension PayRefundInCash: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        let refund = try context.db.refund(id)
        try context.db.moveRefund(id, from: .owed, to: .paid)
        try context.restores.requireNoHold()
        if let obstacle = try WaitingDebits(in: context).obstacle(to: ExpectedDebit(refund)) {
            throw Problem(.wrongState, obstacle.reason)
        }
        let cash = try context.db.balance(of: .cashBox).available
        guard cash >= refund.amount else { throw LedgerRefusal.insufficientFunds(available: context.money(cash)) }
        try context.ledger.post(
            Posting(
                debit: .refundsOwed, credit: .cashBox, amount: context.money(refund.amount), reason: .refundPayment,
                subject: id.description))
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refunds.request(Message("Pay a refund in cash"), about: id)
    }
}
