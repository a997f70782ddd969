import CollettaAPI
import Foundation
import Kernel

/// Fio banka's API. Its calls block.
package protocol BankConnection: Sendable {
    /// Both days are included.
    func statement(from: Day, through: Day) throws -> Data
    /// The bank does not recognise a repeat, so this must be called once for a batch.
    func send(orders: Data) -> OrderOutcome
}

package enum OrderOutcome: Sendable {
    case accepted(note: String?)
    case refused(reason: String)
    /// It was not looked at, and may be sent again.
    case tooSoon
    case unknown(reason: String)
}

extension Environment {
    package var fio: (any BankConnection)? {
        get { self[service: "fio"] }
        set { self[service: "fio"] = newValue }
    }
}

extension Problem {
    package static let providerMissing = Problem(.wrongState, "This provider is not set up.")
}
