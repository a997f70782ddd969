import CollettaAPI

extension Gift {
    public var unrefunded: Money { Money(minor: amount.minor - refunded.minor, currency: amount.currency) }
}
