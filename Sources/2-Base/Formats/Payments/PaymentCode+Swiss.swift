import CollettaAPI
import Foundation

extension PaymentCode {
    static let swissHeader = "SPC\r\n0200\r\n1\r\n"

    /// The Swiss QR-bill, version 2.3, which needs the holder's address.
    var swissQRBill: String? {
        guard let address, ["CHF", "EUR"].contains(currency.description) else { return nil }
        let (street, number) = Self.streetAndNumber(address.street)
        let creditor = [
            "S", Self.swiss(holder, 70), Self.swiss(street, 70), Self.swiss(number, 16),
            Self.swiss(address.postalCode, 16), Self.swiss(address.town, 35), address.country ?? account.country,
        ]
        let nobody = [String](repeating: "", count: 7)
        let sum = [amount.flatMap { $0.count <= 12 ? $0 : nil } ?? "", currency.description]
        let remittance = [account.isQRIBAN ? "QRR" : "SCOR", spelledReference, "", "EPD"]
        let lines = [[account.description], creditor, nobody, sum, nobody, remittance].joined()
        return Self.swissHeader + lines.joined(separator: "\r\n")
    }

    private static func streetAndNumber(_ line: String) -> (street: String, number: String) {
        guard let parts = line.wholeMatch(of: /(.+?),? ([0-9][0-9A-Za-z.\-\/]{0,15})/) else { return (line, "") }
        return (String(parts.1), String(parts.2))
    }

    /// The standard takes only Latin letters, up to Latin Extended-A.
    private static func swiss(_ text: String, _ limit: Int) -> String {
        let letters = text.precomposedStringWithCanonicalMapping.unicodeScalars.map { scalar in
            let isAllowed = scalar.value <= 0x17F || (0x218...0x21B).contains(scalar.value) || scalar == "€"
            return isAllowed ? String(scalar) : String(scalar).inASCII
        }
        return letters.joined().oneLine.cut(toScalars: limit)
    }
}

extension IBAN {
    /// A Swiss account that takes only references of 27 digits.
    var isQRIBAN: Bool {
        ["CH", "LI"].contains(country) && ["30", "31"].contains(description.dropFirst(4).prefix(2))
    }
}

extension PaymentReference {
    /// Padded with zeros, and with the check digit of "modulo 10, recursive".
    var swissQRReference: String {
        let carries = [0, 9, 4, 6, 8, 2, 7, 1, 3, 5]
        let carry = String(number).compactMap(\.wholeNumberValue).reduce(0) { carries[($0 + $1) % 10] }
        return number.padded(to: 26) + String((10 - carry) % 10)
    }

    /// Those of that form in a bank's text, which must have no spaces.
    static func swissQRReferences(in text: [UInt8]) -> [PaymentReference] {
        let zeros = [UInt8](repeating: UInt8(ascii: "0"), count: 16)
        return text.indices.dropLast(26).compactMap { start in
            guard text[start...].starts(with: zeros),
                let reference = Int(digits: text[start + 16..<start + 26]).flatMap(PaymentReference.init(number:))
            else { return nil }
            return text[start...].starts(with: reference.swissQRReference.utf8) ? reference : nil
        }
    }
}
