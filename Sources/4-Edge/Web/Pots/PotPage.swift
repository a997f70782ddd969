import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class PotPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PotPage>) {
        routes.page(.pot(.parameter))
        routes.action(.potBookmark(.parameter)) {
            try await $0.isChecked("save")
                ? $0.sendAndReturn(AddBookmark(id: $0.id())) : $0.sendAndReturn(RemoveBookmark(id: $0.id()))
        }
        routes.action(.potReport(.parameter)) { page in
            try await page.send(ReportPot(id: page.id(), reason: page.text("reason")))
            return page.redirect(to: page.path, .reported)
        }
        routes.action(.potReveal(.parameter)) { try await $0.sendAndReturn(RevealSurprise(id: $0.id())) }
        routes.action(.potLeave(.parameter)) { page in
            try await page.send(LeaveSurprise(id: page.id()))
            return page.redirect(to: .home, .saved)
        }
        routes.action(.potTakedown(.parameter)) { page in
            try await page.send(TakeDownPot(id: page.id()))
            return page.redirect(to: page.path, .takenDown)
        }
    }

    private var path: Link { Link.pot(id()) }

    func show() async throws -> HTTPResponse {
        await holdShareLink()
        return try await show(send(GetPot(id: id())))
    }

    func show(_ pot: Pot) async throws -> HTTPResponse {
        let statistics = try await send(GetPotStatistics(id: pot.id))
        let updates = try await send(ListUpdates(id: pot.id, limit: 3))
        let comments = try await send(ListComments(id: pot.id, limit: 5))
        let spending = statistics.spent == nil ? nil : try await send(ListSpending(id: pot.id, limit: 10))
        let hasThanked = updates.items.contains { $0.thanker != nil && $0.thanker?.id == visit.me?.id }
        let numbers: HTML = "\(figures(statistics))\(chart(statistics.history, of: pot))"
        let isTitleSecret = pot.isSecret && visit.me == nil
        return document(
            isTitleSecret ? t("A surprise") : pot.title, head: preview(of: pot), following: pot.id,
            """
            \(try await celebration(of: pot, hasThanked: hasThanked))\
            \(await ownPledges(to: [pot.id]))\
            <div class="pot">\
            \(header(of: pot))\
            \(givingBox(pot))\
            <div class="stack">\
            \(story(of: pot))\
            \(updateSection(updates, of: pot))\
            \(try await giversSection(of: pot))\
            \(spending.map { spendingSection($0, of: pot) })\
            \(commentSection(comments.items, on: pot))\
            <div class="stack">\
            \(if: statistics.gifts > 0, folded(t("Statistics"), icon: .list, numbers))\
            \(moderation(of: pot))\
            </div>\
            </div>\
            </div>
            """)
    }

    private func header(of pot: Pot) -> HTML {
        let back: HTML? = pot.list.map {
            #"<a class="up" href="\#(visit.keyed(.wishList($0.id)))">\#(Icon.back)\#($0.title)</a>"#
        }
        let organisation: HTML? = pot.organisation.map { "<strong>\($0.name)</strong> · " }
        let started = t("Started on \(pot.createdAt.day(in: visit.zone))")
        return """
            <header>\
            \(back)\
            \(gallery(pot.pictures, isWhole: pot.kind == .wish) ?? cover(of: pot, .large))\
            <h1>\(pot.title)</h1>\
            <p class="byline">\
            \(avatar(pot.owner))\
            <span>\(organisation)\(link(pot.owner.name, to: .profile(pot.owner.username)))\(small: started)</span>\
            </p>\
            \(surpriseNotes(pot))\
            </header>
            """
    }

    private func surpriseNotes(_ pot: Pot) -> HTML? {
        guard pot.surpriseFor != nil else { return nil }
        let whom = recipients(of: pot)
        guard pot.isSecret else { return notice(.info, t("A surprise for \(whom).")) }
        let words =
            pot.revealAt.map { t("Shh! This is a surprise for \(whom), until \($0.day(in: visit.zone)).") }
            ?? t("Shh! This is a surprise for \(whom).")
        return "\(notice(.info, words))\(pot.warning.map { notice(.warning, $0) })"
    }

    /// Its maker's first job is to share it, and everyone else's to give.
    private func givingBox(_ pot: Pot) -> HTML {
        let isOwn = pot.mayManage == true
        let give = Link.potGive(pot.id).with(["amount": visit.query["amount"]])
        let share = shareAddress(of: pot)
        let givesAside = isMine(pot) || pot.reservation != nil
        let main = isOwn ? shareButton(share, .primary) : givesAside ? nil : button(t("Give"), to: give, icon: .gift)
        let others: [HTML?] = [
            givesAside && pot.takesGifts ? button(t("Give"), to: give, .small, icon: .gift) : nil,
            isOwn && pot.takesGifts ? nil : shareButton(share),
            isOwn || visit.me == nil ? nil : bookmarkButton(for: pot),
            !isOwn && pot.takesGifts && pot.kind == .campaign
                ? button(t("Poster"), to: .potPoster(pot.id), .small, icon: .print) : nil,
        ]
        let sharing = pot.shareLink.flatMap { address in
            pot.kind == .wish || address != visit.publicURL + Link.pot(pot.id).description
                ? sharingBox(address, audience: audience(of: pot), voiding: .potShare(pot.id)) : nil
        }
        return """
            <section class="card give-box" aria-label="\(t("Giving"))">\
            \(progressBox(of: pot))\
            \(if: pot.takesGifts, main ?? "")\
            \(small: terms(of: pot))\
            \(reservation(of: pot))\
            \(actions(others))\
            \(sharing)\
            \(manageMenu(of: pot))\
            </section>
            """
    }

    private func bookmarkButton(for pot: Pot) -> HTML {
        form(.potBookmark(pot.id)).button(
            pot.isBookmarked ? t("Unsave") : t("Save for later"), icon: .saved,
            sending: pot.isBookmarked ? [:] : ["save": "on"])
    }

    private func manageMenu(of pot: Pot) -> HTML? {
        guard visit.me != nil else { return nil }
        let isOwn = pot.mayManage == true
        let isLive = isOwn && !pot.isTakenDown
        func item(_ isOffered: Bool, _ icon: Icon, _ label: String, _ page: Link) -> HTML? {
            isOffered ? menuItem("\(icon)", label, to: page) : nil
        }
        let items = [
            item(isOwn, .edit, t("Edit"), .potEdit(pot.id)),
            item(isLive, .mail, t("Post an update"), .potUpdates(pot.id)),
            item(isMine(pot) && !pot.isTakenDown && pot.givers > 0, .star, t("Thank the givers"), .potThanks(pot.id)),
            item(isOwn || visit.me?.isStaff == true, .wallet, t("Money"), .potMoney(pot.id)),
            item(isLive && pot.takesGifts, .link, t("More ways to share"), .potShare(pot.id)),
            item(isLive && pot.takesGifts && pot.kind == .campaign, .print, t("Poster"), .potPoster(pot.id)),
            item(isLive && pot.kind == .campaign, .people, t("Hand over"), .potHandOver(pot.id)),
            item(isOperator && pot.takesGifts, .cash, t("Record a gift"), .officePotGift(pot.id)),
        ]
        guard items.contains(where: { $0 != nil }) else { return nil }
        let mayReveal = isOwn && pot.isSecret && (pot.state == .open || pot.state == .fulfilled)
        let reveal = form(.potReveal(pot.id))
        let revealing = reveal.confirmation(
            t("Reveal the surprise"), effect: t("\(recipients(of: pot)) will be told at once. This cannot be undone."),
            answer: t("Reveal the surprise now"), isDangerous: false)
        return "\(folded(t("Manage"), icon: .settings, menu(items)))\(if: mayReveal, revealing)"
    }

    private func updateSection(_ updates: Page<PotUpdate>, of pot: Pot) -> HTML? {
        guard !updates.items.isEmpty else { return nil }
        let all = updates.next.map { _ in button(t("All updates"), to: .potUpdates(pot.id), .secondary) }
        return section(t("Updates"), "\(list(updates.items))\(actions([all]))")
    }

    private func spendingSection(_ spending: Page<Spending>, of pot: Pot) -> HTML {
        let all = spending.next.map { _ in button(t("All spending"), to: .potSpending(pot.id), .secondary) }
        return section(t("Where the money went"), "\(rows(spending.items.map(row)))\(actions([all]))")
    }

    private func commentSection(_ comments: [PotComment], on pot: Pot) -> HTML {
        let all = actions([button(t("All comments"), to: .potComments(pot.id), .secondary)])
        return section(
            t("Comments"), "\(if: !comments.isEmpty, "\(rows(comments.map(row)))\(all)")\(commentForm(on: pot))")
    }

    private func terms(of pot: Pot) -> String? {
        let lastDay = pot.deadline?.day(in: visit.zone)
        switch (pot.state, pot.allOrNothing, lastDay) {
        case (.open, true, let day?) where pot.awaitsStatement == true:
            return t(
                "Its time ended on \(day). Transfers may still be on their way, so the verdict waits for the bank's statement."
            )
        case (.open, true, let day?):
            return t("All or nothing: unless the goal is reached by \(day), every gift is refunded.")
        case (.open, true, nil) where pot.kind == .wish:
            return (pot.surpriseFor ?? pot.owner).id == visit.me?.id
                ? t("Once the amount is reached, it goes to your wallet.") : promise(of: pot)
        case (.open, true, nil): return t("All or nothing: the money can be spent only once the goal is reached.")
        case (.open, false, let day?): return t("Open until \(day). It keeps whatever it raises.")
        case (.unfulfilled, _, _), (.closed, true, _): return t("The goal was not reached, so every gift was refunded.")
        default: return nil
        }
    }

    private func figures(_ statistics: PotStatistics) -> HTML {
        tiles([
            (t("Raised"), t.spell(statistics.raised)), (t("Givers"), t.spell(statistics.givers)),
            (t("Average gift"), t.spell(statistics.average)), (t("Largest gift"), t.spell(statistics.largest)),
            statistics.spent.map { (t("Spent"), t.spell($0)) },
            statistics.balance.flatMap { $0 == statistics.raised ? nil : (t("Still in it"), t.spell($0)) },
        ])
    }

    private func moderation(of pot: Pot) -> HTML {
        if let me = visit.me, pot.surpriseFor?.id == me.id {
            let delete = form(.potDelete(pot.id))
            return delete.disclosure(
                t("Delete this wish"), isDangerous: true, delete.submit(t("Delete and refund"), .danger))
        }
        if let me = visit.me, pot.surprisePartner?.id == me.id {
            return form(.potLeave(pot.id)).confirmation(
                t("Take my name off it"), effect: t("This cannot be undone."), answer: t("Take it off"))
        }
        guard !isOperator else { return "\(if: !pot.isTakenDown, takedown(of: pot.id))" }
        let report = form(.potReport(pot.id))
        let fields: HTML = """
            \(report.textArea("reason", t("What is wrong with it?")))\
            \(privacyNote)\
            \(report.submit(t("Send the report"), .secondary))
            """
        let label = pot.kind == .wish ? t("Report this wish") : t("Report this campaign")
        let mayClaim = pot.maySpend && visit.me != nil && (pot.organisation != nil || pot.mayManage != true)
        let claiming = button(
            t("Claim an expense"), to: .newClaim.with(["pot": pot.id.description]), .quiet, icon: .camera)
        return
            "\(if: mayClaim, actions([claiming]))\(if: pot.mayManage != true, report.disclosure(label, icon: .flag, fields))"
    }
}

extension Screen {
    func takedown(of pot: ID<Pot>) -> HTML {
        form(.potTakedown(pot)).confirmation(
            t("Take it down"),
            effect: t("It is hidden and closed for good, and the money still in it goes back to the givers."),
            answer: t("Take down and refund"))
    }
}

extension Link {
    fileprivate static func potBookmark(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/bookmark") }
    fileprivate static func potReport(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/report") }
    fileprivate static func potReveal(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/reveal") }
    fileprivate static func potLeave(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/leave") }
    fileprivate static func potTakedown(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/takedown") }
}
