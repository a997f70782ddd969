/// A currency of ISO 4217.
public struct Currency: TextValue {
    /// The three-letter code.
    public let description: String
    public let decimals: Int

    public static let euro = Currency(code: "EUR", decimals: 2)
    /// For the amounts of a file that names no currency. Nothing is ever booked in it.
    package static let unnamed = Currency(code: "XXX", decimals: 2)

    public init?(_ code: String) {
        guard let known = Self.byCode[code] else { return nil }
        self = known
    }

    private init(code: String, decimals: Int) {
        description = code
        self.decimals = decimals
    }

    public var minorPerUnit: Int { (0..<decimals).reduce(1) { units, _ in units * 10 } }

    /// The sign that people know it by, or else its code.
    public var symbol: String { Self.symbols[description] ?? description }

    public static var expectation: Message { "Expected a currency code such as EUR." }
    public static var example: Currency { .euro }

    public static let all: [Currency] = codesByDecimals.flatMap { decimals, codes in
        codes.split(whereSeparator: \.isWhitespace).map { Currency(code: String($0), decimals: decimals) }
    }.sorted { $0.description < $1.description }

    private static let symbols = [
        "CZK": "Kč", "EUR": "€", "GBP": "£", "HUF": "Ft", "ILS": "₪", "INR": "₹", "JPY": "¥", "KRW": "₩", "PLN": "zł",
        "TRY": "₺", "UAH": "₴", "USD": "$",
    ]

    private static let byCode = Dictionary(uniqueKeysWithValues: all.map { ($0.description, $0) })

    /// The list of January 2026. A withdrawn code stays, since stored books and old statements name it.
    private static let codesByDecimals = [
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
        2: """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE
        CHF CHW CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL
        HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU
        MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG
        SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST
        XAD XCD XCG YER ZAR ZMW ZWG
        """,
        3: "BHD IQD JOD KWD LYD OMR TND",
    ]
}
