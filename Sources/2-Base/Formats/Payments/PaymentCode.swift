import CollettaAPI
import Foundation

/// The text of a QR code that banking apps read.
package struct PaymentCode {
    package var account: IBAN
    package var bic: String?
    package var holder: String
    package var currency: Currency
    /// Absent where the payer chooses it.
    package var minor: Int?
    package var reference: PaymentReference
    package var address: PostalAddress?

    package init(
        account: IBAN, bic: String? = nil, holder: String, currency: Currency, minor: Int? = nil,
        reference: PaymentReference, address: PostalAddress? = nil
    ) {
        self.account = account
        self.bic = bic
        self.holder = holder
        self.currency = currency
        self.minor = minor
        self.reference = reference
        self.address = address
    }

    /// What the banks of the account's country read. Nil where no standard covers the account and currency.
    package var text: String? {
        nationalText ?? sepaText
    }

    /// For a payer abroad, where `text` is a national code.
    package var otherText: String? {
        nationalText == nil ? nil : sepaText
    }

    /// As the payer has to type it.
    package var spelledReference: String {
        account.isQRIBAN ? reference.swissQRReference : reference.creditorReference
    }

    private var nationalText: String? {
        switch account.country {
        case "CH", "LI": swissQRBill
        case "SK" where currency == .euro: payBySquare
        case "CZ" where account.isCzech && currency != .euro: spayd
        default: nil
        }
    }

    /// A QR-IBAN takes nothing but a QR-bill.
    private var sepaText: String? { currency == .euro && !account.isQRIBAN ? epc : nil }

    var amount: String? { minor.map { Money(minor: $0, currency: currency).decimal } }

    /// EPC069-12. An amount that the standard cannot hold is left for the payer to type.
    private var epc: String {
        var name = holder.oneLine.cut(toScalars: 70)
        while name.utf8.count > 200 { name.removeLast() }
        let amount = amount.flatMap { $0.count <= 12 ? "EUR" + $0 : nil }
        let lines = [
            "BCD", "002", "1", "SCT", bic, name, account.description, amount, nil, reference.creditorReference,
        ]
        return lines.map { $0 ?? "" }.joined(separator: "\n")
    }

    /// Short Payment Descriptor, known as QR Platba.
    private var spayd: String {
        let fields: [(String, String?)] = [
            ("ACC", account.description + (bic.map { "+" + $0 } ?? "")),
            ("AM", amount.flatMap { $0.count <= 10 ? $0 : nil }),
            ("CC", currency.description),
            ("RN", SearchText.words(holder).map(\.squeezed).joined(separator: " ").cut(toScalars: 35).oneLine.nonEmpty),
            ("X-VS", String(reference.number)),
        ]
        return (["SPD", "1.0"] + fields.compactMap { key, value in value.map { "\(key):\($0)" } }).joined(
            separator: "*")
    }
}
