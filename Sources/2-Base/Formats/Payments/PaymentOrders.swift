import CollettaAPI
import Foundation

/// Transfers for the bank to make from one account.
package struct PaymentOrders: Sendable {
    package struct Order: Sendable {
        package var reference: PaymentReference
        package var amount: Money
        package var account: IBAN
        package var name: String
        package var address: PostalAddress?
        package var purpose: String
        package var invoiceReference: String?

        package init(
            reference: PaymentReference, amount: Money, account: IBAN, name: String, address: PostalAddress? = nil,
            purpose: String,
            invoiceReference: String? = nil
        ) {
            self.reference = reference
            self.amount = amount
            self.account = account
            self.name = name
            self.address = address
            self.purpose = purpose
            self.invoiceReference = invoiceReference
        }

        /// It ends in our reference, which many statements show nowhere else.
        func message(spelling: (String) -> String = { $0 }) -> String {
            let words = spelling([invoiceReference, purpose].compactMap { $0 }.joined(separator: " "))
            return (words.cut(toScalars: 125) + " " + reference.creditorReference).oneLine
        }
    }

    package var reference: PaymentReference
    package var createdAt: Timestamp
    package var day: Day
    package var account: IBAN
    package var bic: String?
    package var holder: String
    package var address: PostalAddress?
    package var currency: Currency
    package var orders: [Order]

    package init(
        reference: PaymentReference, createdAt: Timestamp, day: Day, account: IBAN, bic: String? = nil, holder: String,
        address: PostalAddress? = nil, currency: Currency, orders: [Order]
    ) {
        self.reference = reference
        self.createdAt = createdAt
        self.day = day
        self.account = account
        self.bic = bic
        self.holder = holder
        self.address = address
        self.currency = currency
        self.orders = orders
    }

    /// Those that can carry these orders, the one for this account's bank first.
    package var formats: [PayoutBatch.Format] {
        // Fio takes its own XML, and for euros version 3.
        guard account.isAtFio, fioXML != nil else { return [.version9, .version3] }
        return currency == .euro ? [.fio, .version3] : [.fio]
    }

    package func file(_ format: PayoutBatch.Format) -> Data? {
        format == .fio ? fioXML : pain001(isVersion3: format == .version3)
    }
}
