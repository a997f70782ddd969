import CollettaAPI

/// The good news of a goal that was reached, or of a surprise that was revealed.
public struct Celebration: Sendable {
    public let pot: ID<Pot>
    public let headline: String
    public let words: String
    /// One gift of each giver, for their faces.
    public let faces: [Gift]
    /// The gifts that came with a message.
    public let messages: [Gift]
    public let mayThank: Bool

    init?(of pot: Pot, gifts: [Gift], updates: [PotUpdate], reader: Member?, t: Words) {
        let isNewToThem = pot.state == .open && pot.isSurprise(for: reader) && pot.mayManage != true
        guard pot.state == .fulfilled || isNewToThem, !pot.isTakenDown else { return nil }
        self.pot = pot.id

        if isNewToThem {
            headline = t("Surprise!")
            words = t("\(pot.owner.name) started this for you, and \(pot.raised) has come together so far.")
        } else if pot.kind == .wish, (pot.surpriseFor ?? pot.owner).id == reader?.id {
            headline = t("Congratulations! Your wish came true")
            words = t("\(pot.raised) went to your wallet.")
        } else {
            headline = pot.kind == .wish ? t("This wish came true") : t("We made it")
            words = t("\(pot.raised) came together. Thank you to everyone who gave!")
        }

        let paid = gifts.filter { $0.state == .paid }
        var seen: Set<String> = []
        faces = paid.filter { seen.insert($0.giver?.id.description ?? $0.id.description).inserted }
        messages = paid.filter { $0.message != nil }
        let hasThanked = updates.contains { $0.thanker != nil && $0.thanker?.id == reader?.id }
        mayThank = pot.belongs(to: reader) && !hasThanked
    }
}
