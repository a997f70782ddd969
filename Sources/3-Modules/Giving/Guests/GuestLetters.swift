import Addresses
import CollettaAPI
import Kernel
import Languages
import Storage

extension [Part] {
    /// A guest has no inbox, so what concerns their gift is mailed to the address that they left.
    static let guestLetters: [Part] = [
        .follower(of: GiftPaid.self) { event, context in
            guard event.giver == nil else { return }
            try context.gifts.mailGuest(of: context.db.gift(event.gift)) { title in
                let words = Message("Your \(context.money(event.minor)) for “\(title)” has arrived. Thank you!")
                return Letter(subject: words, paragraphs: [words, Message("This private link has your receipt.")])
            }
        },
        .follower(of: GiftRefunded.self) { event, context in
            guard event.giver == nil else { return }
            try context.gifts.mailGuest(of: context.db.gift(event.gift)) { title in
                let words = Message("\(context.money(event.minor)) of your gift to “\(title)” goes back to you.")
                return Letter(subject: words, paragraphs: [words])
            }
        },
        .follower(of: UpdatePosted.self) { try MailGuests(pot: $0.pot, update: $0.update).run(in: $1) },
        .follower(of: PotEnded.self) { event, context in
            if event.cause == .goalReached { try MailGuests(pot: event.pot).run(in: context) }
        },
    ]
}

/// Tells the guests who paid and asked for news, some at a time and each address once.
struct MailGuests: DatabaseJob {
    static let kind = "mail-guests"

    var pot: ID<Pot>
    /// Absent when the news is that the pot is fulfilled.
    var update: ID<PotUpdate>?
    /// The last address that was told.
    var after: String?

    private static let batch = 25

    func run(in context: WriteContext) throws {
        let news = try update.flatMap { try context.db.updates(of: pot, "AND id = \($0)").first }
        guard context.mail.canSend, update == nil || news != nil else { return }

        // An unpaid pledge costs nothing, and so signs nobody up.
        let newestOfEachAddress: [ID<Gift>] = try context.db.values(
            """
            SELECT MAX(id) FROM gifts
            WHERE pot_id = \(pot) AND email > \(after ?? "") AND gets_updates = 1
                AND state = 'paid'
            GROUP BY email ORDER BY email LIMIT \(Self.batch)
            """)
        let gifts = try newestOfEachAddress.map(context.db.gift)
        for gift in gifts {
            guard let title = try context.gifts.guestsTitle(of: gift) else { continue }
            let words = headline(of: news, title: title)
            let page = try context.shares.key(gift.shareKey, ifItOpens: pot).map(Link.shared(key:)) ?? .pot(pot)
            let stop = context.link(.giftUpdates(gift.id).with(["key": context.gifts.updatesKey(of: gift)]))
            let letter = Letter(
                subject: words, paragraphs: [words] + [news].compactMap { $0.map { Message(verbatim: $0.text) } },
                link: context.link(page), footnote: Message("Stop these updates: \(stop)"))
            try context.gifts.mail(letter, toGuestOf: gift)
        }
        if gifts.count == Self.batch { try context.enqueue(Self(pot: pot, update: update, after: gifts.last?.email)) }
    }

    private func headline(of news: PotUpdate?, title: String) -> Message {
        guard let news else { return Message("“\(title)” reached its goal, with your help.") }
        guard let thanker = news.thanker else { return Message("There is news from “\(title)”.") }
        return Message("\(thanker.name) thanks you for “\(title)”.")
    }
}

extension Gifts where DB == Writing {
    /// Nil once they may no longer see the pot, as when its link was voided.
    fileprivate func guestsTitle(of gift: GiftRecord) throws -> String? {
        try pots.label(of: gift.pot, as: Viewer(isStaff: false, shareKey: gift.shareKey)).title
    }

    /// Adds the private link to their gift.
    fileprivate func mailGuest(of gift: GiftRecord, _ write: (_ title: String) -> Letter) throws {
        let language = Language.named(gift.language) ?? .english
        var letter = write(try guestsTitle(of: gift) ?? gift.seenTitle ?? language(Message("Something that is gone")))
        letter.link = link(.gift(gift.id).with(["key": mailedKey(of: gift)]))
        try mail(letter, toGuestOf: gift)
    }

    fileprivate func mail(_ letter: Letter, toGuestOf gift: GiftRecord) throws {
        guard gift.giver == nil, let address = gift.email else { return }
        try context.mail.send(letter, to: address, in: Language.named(gift.language) ?? .english)
    }
}
