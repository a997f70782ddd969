import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

extension Wishes where DB == Writing {
    /// A fulfilled wish's money goes to the wallet of the person it is for, but not while they must not know.
    func handOverIfDue(_ pot: PotRecord) throws {
        // Money that comes back after its recipient has left stays, and goes to the givers.
        guard pot.hasHandedOver, try db.person(pot.recipient) != nil else { return }
        let minor = try db.balance(of: .pot(pot.id)).available
        guard minor > 0 else { return }
        try ledger.post(
            Posting(
                debit: .pot(pot.id), credit: .wallet(pot.recipient), amount: money(minor), reason: .wish,
                subject: "\(pot.id)"))
    }

    /// Before money leaves a wish that was handed over, what the pot lacks comes back from the wallet that it paid.
    package func reclaim(_ minor: Int, for pot: PotRecord, isForced: Bool = false) throws {
        guard pot.hasHandedOver else { return }
        let lack = try minor - db.balance(of: .pot(pot.id)).available
        guard lack > 0 else { return }
        try ledger.post(
            Posting(
                debit: .wallet(pot.recipient), credit: .pot(pot.id), amount: money(lack), reason: .wish,
                subject: "\(pot.id)", isForced: isForced))
    }
}
