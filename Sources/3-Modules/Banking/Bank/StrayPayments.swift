import CollettaAPI
import Formats
import Foundation
import Kernel
import Ledger
import Rails
import Storage

extension BankLines where DB == Writing {
    /// It waits among the bank's lines until an operator says whose it is.
    func book(_ stray: StrayPaymentFound) throws {
        guard stray.minor != 0 else { return }
        let movement = Movement(
            day: stray.day, amount: money(stray.minor), bankID: stray.id, isReversal: stray.minor < 0,
            name: stray.provider.capitalized, text: stray.details)
        var record = BankLineRecord(
            id: newID(), statement: ID(""), state: .unmatched,
            line: ReportedLine(movement: movement, source: .csv, reportID: nil),
            authority: Authority(value: 0), asset: stray.issuer.map(Account.issuer) ?? .provider(stray.provider))
        try enterBooks(&record)
        try index(record)
    }
}
