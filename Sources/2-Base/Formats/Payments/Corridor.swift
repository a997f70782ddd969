import CollettaAPI
import Foundation

/// What a payment file needs in order to carry a transfer from one account to another.
package struct Corridor {
    package enum Objection {
        case outsideSEPA, nameWithoutLetters, missingAddress
    }

    private let payer: IBAN
    private let payee: IBAN
    private let currency: Currency

    private static let eea = countries(
        "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK")
    /// The European Payments Council's list of 2025. The Crown Dependencies have British IBANs.
    private static let sepa = eea.union(countries("AD AL CH GB GI MC MD ME MK RS SM VA"))

    package init(from payer: IBAN, to payee: IBAN, currency: Currency) {
        self.payer = payer
        self.payee = payee
        self.currency = currency
    }

    /// Within the EEA an account's number is enough. Swiss banks ask for addresses at home too.
    package var needsAddresses: Bool {
        let ends: Set = [payer.country, payee.country]
        return !ends.isSubset(of: Self.eea) && (ends.count == 2 || currency == .euro || payee.country == "CH")
    }

    package func objection(name: String, hasAddress: Bool) -> Objection? {
        if currency == .euro, !Self.sepa.contains(payee.country) { return .outsideSEPA }
        if !Self.hasSEPALetters(name) { return .nameWithoutLetters }
        return needsAddresses && !hasAddress ? .missingAddress : nil
    }

    package static func hasSEPALetters(_ name: String) -> Bool { name.inSEPALetters.contains(where: \.isLetter) }

    private static func countries(_ codes: String) -> Set<String> { Set(codes.split(separator: " ").map(String.init)) }
}

extension String {
    var inASCII: String { String(inLatin.unicodeScalars.filter(\.isASCII)) }

    private var inLatin: String {
        guard utf8.contains(where: { $0 >= 0x80 }) else { return self }
        return NSString(string: self).applyingTransform(StringTransform("Any-Latin; Latin-ASCII"), reverse: false)
            ?? self
    }

    /// In the basic Latin set that every SEPA bank takes, transliterated by ICU.
    var inSEPALetters: String {
        let kept = inLatin.map { character -> Character in
            let isAllowed =
                character.isASCII && (character.isLetter || character.isNumber || "/-?:().,'+".contains(character))
            return isAllowed ? character : character == "&" ? "+" : " "
        }
        return String(kept).oneLine
    }
}
