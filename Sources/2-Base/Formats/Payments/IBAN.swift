import CollettaAPI

/// An account number whose check digits are right.
package struct IBAN: Sendable, Equatable, CustomStringConvertible {
    /// In capitals, without spaces.
    package let description: String

    /// Reads an IBAN with any spacing, or a Czech account such as `19-2000145399/0800`.
    package init?(_ text: String) {
        guard text.utf8.count <= 80 else { return nil }
        if text.contains("/") {
            guard let number = Self.czechBasicNumber(text.filter { !$0.isWhitespace }) else { return nil }
            description = "CZ" + checkDigits(prefix: "CZ", body: number) + number
            return
        }
        let squeezed = text.squeezed
        let country = String(squeezed.prefix(2))
        let body = String(squeezed.dropFirst(4))
        guard text.allSatisfy({ $0.isASCII || $0.isWhitespace }), Self.lengths[country] == squeezed.count,
            squeezed == country + checkDigits(prefix: country, body: body) + body
        else { return nil }
        description = squeezed
    }

    package var isCzech: Bool { description.hasPrefix("CZ") && description.count == 24 }

    package var country: String { String(description.prefix(2)) }

    /// The form that Czech banks show.
    package var czechNumber: String? { isCzech ? domesticNumber.map { "\($0)/\(bankCode)" } : nil }

    /// Of a Czech or Slovak account, without its bank's code.
    var domesticNumber: String? {
        guard country == "CZ" || country == "SK" else { return nil }
        let prefix = description.dropFirst(8).prefix(6).drop { $0 == "0" }
        return (prefix.isEmpty ? "" : prefix + "-") + description.suffix(10).drop { $0 == "0" }
    }

    package var isAtFio: Bool { ["CZ2010", "SK8330"].contains(country + bankCode) }

    private var bankCode: Substring { description.dropFirst(4).prefix(4) }

    /// Whether a statement that names its account in this way is about this account.
    ///
    /// Many name it by a domestic number, which an IBAN holds padded with zeros.
    package func isNamed(by text: String) -> Bool {
        if let other = IBAN(text) { return other == self }
        // MT940 may put a bank's code or name before the number, and a currency after it.
        let bare = Currency(String(text.suffix(3))) == nil ? text : String(text.dropLast(3))
        if let other = bare.split(separator: "/").lazy.compactMap({ IBAN(String($0)) }).first { return other == self }
        let parts = bare.filter { $0 != "." }.split { !$0.isLetter && !$0.isNumber }.map {
            String($0.uppercased().drop { $0 == "0" })
        }
        .filter { !$0.isEmpty && ($0.count < 8 || $0.prefix(6).contains(where: \.isNumber)) }
        let body = description.dropFirst(4)
        // A short number is the account's own only if nothing but padding stands before it.
        let endsWithNumber = parts.contains {
            body.hasSuffix($0) && ($0.count >= 8 || parts.count > 2 || body.hasSuffix("00" + $0))
        }
        return text.squeezed.hasPrefix(description)
            || (parts.joined().count >= 4 && endsWithNumber && parts.allSatisfy(body.contains))
    }

    /// By country, from the IBAN registry.
    private static let lengths = Dictionary(
        uniqueKeysWithValues: """
            AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BI27 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DJ27 DK18 DO28 EE20
            EG29 ES24 FI18 FK18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HN28 HR21 HU28 IE22 IL23 IQ23 IS26 IT27 JO30
            KW30 KZ20 LB28 LC32 LI21 LT20 LU20 LV21 LY25 MC27 MD24 ME22 MK19 MN20 MR27 MT31 MU30 NI28 NL18 NO15 OM23
            PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 SA24 SC31 SD18 SE24 SI19 SK24 SM27 SO23 ST25 SV28 TL23 TN24 TR26
            UA29 VA22 VG24 XK20 YE30
            """.split(whereSeparator: \.isWhitespace).map { (String($0.prefix(2)), Int($0.suffix(2)) ?? 0) })

    private static func czechBasicNumber(_ text: String) -> String? {
        guard let match = text.wholeMatch(of: /(?:([0-9]{1,6})-)?([0-9]{2,10})\/([0-9]{4})/) else { return nil }
        let prefix = Int(match.1 ?? "0") ?? 0
        let number = Int(match.2) ?? 0
        for part in [prefix, number] {
            let digits: [Int] = part.padded(to: 10).compactMap(\.wholeNumberValue)
            let products: [Int] = zip(digits, [6, 3, 7, 9, 10, 5, 8, 4, 2, 1]).map(*)
            guard products.reduce(0, +).isMultiple(of: 11) else { return nil }
        }
        return number > 0 ? String(match.3) + prefix.padded(to: 6) + number.padded(to: 10) : nil
    }
}

/// ISO 7064 MOD 97-10, as IBANs and creditor references use it. Both arguments hold capitals and digits alone.
func checkDigits(prefix: String, body: String) -> String {
    let remainder = (body + prefix + "00").utf8.reduce(0) { remainder, byte in
        byte.isDigit ? (remainder * 10 + Int(byte) - 48) % 97 : (remainder * 100 + Int(byte) - 55) % 97
    }
    return (98 - remainder).padded(to: 2)
}

extension String {
    /// In groups of four, as IBANs and references are printed.
    package var inGroupsOfFour: String {
        enumerated().map { $0 > 0 && $0 % 4 == 0 ? " \($1)" : String($1) }.joined()
    }
}
