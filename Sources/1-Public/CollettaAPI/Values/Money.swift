/// An amount as a whole number of its currency's minor units, such as cents.
public struct Money: Codable, Sendable, Hashable, CustomStringConvertible {
    /// The amount in minor units: 2500 is 25.00 euros. Input must be above zero unless its field says otherwise.
    /// - Example: 2500
    public var minor: Int
    /// The ISO 4217 code. Input must be in the installation's currency.
    public var currency: Currency

    public init(minor: Int, currency: Currency) {
        self.minor = minor
        self.currency = currency
    }

    /// The largest amount that one operation or statement line may carry. It keeps every sum far from overflow.
    public static let maximumMinor = 999_999_999_999

    /// The digits before and after the decimal mark, without a sign.
    public var digits: (whole: String, fraction: String) {
        let (whole, fraction) = minor.magnitude.quotientAndRemainder(dividingBy: UInt(currency.minorPerUnit))
        return (String(whole), String(String(fraction + UInt(currency.minorPerUnit)).dropFirst()))
    }

    /// The amount with a dot and no grouping, such as `-1234.50`.
    public var decimal: String {
        let (whole, fraction) = digits
        return (minor < 0 ? "-" : "") + whole + (fraction.isEmpty ? "" : "." + fraction)
    }

    public var description: String { "\(decimal) \(currency)" }
}

extension [Money] {
    /// Of amounts in one currency. Nil where there are none.
    package var sum: Money? { first.map { Money(minor: reduce(0) { $0 + $1.minor }, currency: $0.currency) } }
}
