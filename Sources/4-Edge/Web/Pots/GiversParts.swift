import Addresses
import CollettaAPI
import Languages
import Markup

/// Who has given to a pot, and the good news when that was enough.
extension Screen {
    /// An open page keeps it up to date.
    func giversSection(of pot: Pot) async throws -> HTML {
        let gifts = try await send(ListPotGifts(id: pot.id, limit: 10))
        let pledged = pot.pledged.flatMap { $0.minor > 0 ? $0 : nil }
        // Anyone can pledge, so only the owner reads a pledge's name and words until it is paid.
        let pledges = pledged != nil && isMine(pot) ? try await send(ListPledges(id: pot.id, limit: 10)).items : []
        let lines = (pledges + gifts.items).map(row)

        let nothing = pot.takesGifts && !isMine(pot) ? t("No gifts yet. Yours could be the first.") : t("No gifts yet.")
        let note = self.pledged(to: pot).map { t("\($0) by bank transfer. It counts once it arrives.") }
        let mayRefund = (pot.mayManage == true || isOperator) && !gifts.items.isEmpty
        let all = button(mayRefund ? t("All gifts, and refunds") : t("All gifts"), to: .potGifts(pot.id), .secondary)
        return """
            <section id="givers">\
            <h2>\(t("Gifts"))</h2>\
            \((note ?? (lines.isEmpty ? nothing : nil)).map { #"<p class="muted">\#($0)</p>"# })\
            \(if: !lines.isEmpty, rows(lines))\
            \(if: gifts.next != nil || mayRefund || !pledges.isEmpty, actions([all]))\
            </section>
            """
    }

    /// A guest who comes back finds the payment details again, and does not pledge twice.
    func ownPledges(to pots: [ID<Pot>]) async -> HTML {
        var links: [HTML?] = []
        for (id, key) in visit.guestGifts.entries.prefix(5) {
            guard let gift = try? await send(GetGift(id: id, key: key)), gift.bank != nil, pots.contains(gift.pot.id)
            else {
                continue
            }
            let words = t("You pledged \(gift.amount) for “\(title(of: gift.pot))”")
            links.append(menuItem("\(Icon.bank)", words, t("Payment details"), to: .gift(id).with(["key": key])))
        }
        return "\(if: !links.isEmpty, menu(links))"
    }

    func celebration(of pot: Pot, hasThanked: Bool) async throws -> HTML? {
        let isNewToThem = pot.state == .open && isMine(pot) && pot.mayManage != true
        guard pot.state == .fulfilled || isNewToThem, !pot.isTakenDown else { return nil }
        let gifts = try await send(ListPotGifts(id: pot.id, limit: 30)).items.filter { $0.state == .paid }
        let messages = gifts.filter { $0.message != nil }.prefix(3).map { gift -> HTML in
            "<li><q>\(gift.message?.oneLine.cut(toScalars: 200) ?? "")</q>\(small: giver(of: gift))</li>"
        }
        let isRecipient = pot.kind == .wish && (pot.surpriseFor ?? pot.owner).id == visit.me?.id
        var headline = pot.kind == .wish ? t("This wish came true") : t("We made it")
        var words = t("\(pot.raised) came together. Thank you to everyone who gave!")
        if isNewToThem {
            headline = t("Surprise!")
            words = t("\(pot.owner.name) started this for you, and \(pot.raised) has come together so far.")
        } else if isRecipient {
            headline = t("Congratulations! Your wish came true")
            words = t("\(pot.raised) went to your wallet.")
        }
        let buttons = [
            isMine(pot) && !hasThanked ? button(t("Say thanks"), to: .potThanks(pot.id), icon: .star) : nil,
            isRecipient && !isNewToThem ? button(t("Wallet"), to: .wallet, .secondary) : nil,
        ]
        return """
            <section class="gift-card celebration">\
            <h2>\(headline)</h2>\
            <p>\(words)</p>\
            <div class="faces">\(gifts.prefix(8).map(avatar(of:)))</div>\
            \(if: !messages.isEmpty, #"<ul class="messages">\#(messages)</ul>"#)\
            \(actions(buttons))\
            </section>
            """
    }
}
