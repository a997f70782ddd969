import CollettaAPI
import Kernel
import Storage

/// A sandbox's card has a number that no real card can have. It follows from the card's id, and is stored nowhere.
extension Cards {
    private static var playPrefix: String { "0000" }

    func playNumber(of card: CardRecord) -> CardNumberAccess {
        let digits = fingerprint("play number \(card.id)").map { String($0 % 10) }
        let expiry = (card.virtual?.expiresAt ?? card.createdAt.adding(days: 3 * 365)).day(in: card.zone).parts
        return CardNumberAccess(
            card: card.id, playNumber: Self.playPrefix + digits.prefix(8).joined() + (card.last4 ?? "0000"),
            playExpiry: "\(expiry.month.padded(to: 2))/\((expiry.year % 100).padded(to: 2))",
            playCode: digits.suffix(3).joined())
    }

    /// One that the caller may see, by its id. Or, as in a shop, anyone's by its number.
    func played(_ idOrNumber: ID<Card>) throws -> CardRecord {
        let number = Input.code(idOrNumber.description)
        guard number.utf8.count == 16, number.hasPrefix(Self.playPrefix), number.allSatisfy(\.isNumber) else {
            return try scope(of: db.card(idOrNumber)).card.orNotFound()
        }
        let candidates = try db.cards(where: "issuer = 'sandbox' AND last4 = \(String(number.suffix(4)))")
        guard let card = candidates.first(where: { playNumber(of: $0).playNumber == number }) else {
            throw Problem.invalid("card", "No card has this number.")
        }
        return card
    }
}
