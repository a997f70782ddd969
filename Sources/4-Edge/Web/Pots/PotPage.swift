import Addresses
import CollettaAPI
import Formats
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
        routes.action(.potTakedown(.parameter)) { page in
            try await page.send(TakeDownPot(id: page.id()))
            return page.redirect(to: page.path, .takenDown)
        }
    }

    private var path: Link { Link.pot(id()) }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let statistics = try await send(GetPotStatistics(id: pot.id))
        let gifts = try await send(ListPotGifts(id: pot.id, limit: 10))
        let updates = try await send(ListUpdates(id: pot.id, limit: 3))
        let allUpdates = updates.next.map { _ in button(t("All updates"), to: .potUpdates(id()), .secondary) }
        let comments = try await send(ListComments(id: pot.id, limit: 5))
        let spending = statistics.spent == nil ? nil : try await send(ListSpending(id: pot.id, limit: 10))
        return document(
            pot.title, head: preview(of: pot), following: pot.id,
            """
            <div class="pot"><header>\(pictures(of: pot))<h1>\(pot.title)</h1><p class="byline">\
            \(avatar(pot.owner))<span>\(pot.organisation.map { "<strong>\($0.name)</strong> · " as HTML })\
            \(link(pot.owner.name, to: .profile(pot.owner.username)))\
            \(small: t("Started on \(pot.createdAt.day(in: visit.zone))"))</span></p>\(wishNotes(pot))</header>
            \(givingBox(pot))
            <div class="stack">\
            \(story(of: pot))\
            \(if: !updates.items.isEmpty, section(t("Updates"), "\(list(updates.items))\(actions([allUpdates]))"))\
            \(if: statistics.gifts > 0, section(t("Statistics"), "\(figures(statistics))\(chart(statistics.history, of: pot))"))\
            \(spending.map(spendingSection))\
            \(section(t("Gifts"), giftList(gifts, of: pot)))\(commentSection(comments.items, on: pot))\
            \(moderation(of: pot))</div></div>
            """)
    }

    private func spendingSection(_ spending: Page<Spending>) -> HTML {
        let all = spending.next.map { _ in button(t("All spending"), to: .potSpending(id()), .secondary) }
        return section(t("Where the money went"), "\(rows(spending.items.map(row)))\(actions([all]))")
    }

    private func commentSection(_ comments: [PotComment], on pot: Pot) -> HTML {
        let all = actions([button(t("All comments"), to: .potComments(id()), .secondary)])
        return section(
            t("Comments"), "\(if: !comments.isEmpty, "\(rows(comments.map(row)))\(all)")\(commentForm(on: pot))")
    }

    private func pictures(of pot: Pot) -> HTML {
        guard pot.pictures.count > 1 else { return cover(of: pot, .large) }
        let images = pot.pictures.map { #"<img class="cover" src="\#(Link.picture($0, .large))" alt="">"# as HTML }
        return #"<div class="gallery" tabindex="0" role="group" aria-label="\#(t("Pictures"))">\#(images)</div>"#
    }

    private func wishNotes(_ pot: Pot) -> HTML? {
        let recipient = pot.surpriseFor ?? pot.owner
        guard pot.isSecret else {
            if pot.kind == .wish, pot.state == .fulfilled, recipient.id == visit.me?.id {
                return notice(.success, t("Congratulations! Your wish came true, and its money is in your wallet."))
            }
            return pot.surpriseFor.map { notice(.info, t("A surprise for \($0.name).")) }
        }
        let words =
            pot.revealAt.map { t("Shh! This is a surprise for \(recipient.name), until \($0.day(in: visit.zone)).") }
            ?? t("Shh! This is a surprise for \(recipient.name).")
        let mayReveal = pot.mayManage == true && (pot.state == .open || pot.state == .fulfilled)
        func revealing() -> HTML {
            form(.potReveal(id())).confirmation(
                t("Reveal the surprise"), effect: t("\(recipient.name) is told at once. This cannot be undone."),
                answer: t("Reveal the surprise now"), isDangerous: false)
        }
        return """
            \(notice(.info, words))\(pot.warning.map { notice(.warning, $0) })\
            \(if: mayReveal, revealing())
            """
    }

    private func givingBox(_ pot: Pot) -> HTML {
        let isOwn = pot.mayManage == true
        let bookmark = form(.potBookmark(id())).button(
            pot.isBookmarked ? t("Unsave") : t("Save for later"), icon: .saved,
            sending: pot.isBookmarked ? [:] : ["save": "on"])

        let buttons: [HTML?] = [
            bookmark, shareButton(visit.publicURL + path.description),
            pot.takesGifts && pot.kind == .campaign
                ? button(t("Poster"), to: .potPoster(id()), .small, icon: .print) : nil,
            isOwn || visit.me?.isStaff == true
                ? button(t("Money"), to: .potMoney(id()), .small, icon: .wallet) : nil,
            isOwn ? button(t("Edit"), to: .potEdit(id()), .small, icon: .edit) : nil,
            isOwn && !pot.isTakenDown
                ? button(t("Post an update"), to: .potUpdates(id()), .small, icon: .mail) : nil,
        ]
        return """
            <section class="card give-box" aria-label="\(t("Giving"))">\(progressBox(of: pot))\
            \(if: pot.takesGifts, button(t("Give"), to: .potGive(id()), icon: .gift))\(small: terms(of: pot))\
            \(actions(buttons))</section>
            """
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
            return t(
                "It goes to \((pot.surpriseFor ?? pot.owner).name) if the wish comes true, and back to you if not.")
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

    private func giftList(_ gifts: Page<Gift>, of pot: Pot) -> HTML {
        guard !gifts.items.isEmpty else {
            return
                #"<p class="muted">\#(pot.takesGifts ? t("No gifts yet. Yours could be the first.") : t("No gifts."))</p>"#
        }
        let mayRefund = pot.mayManage == true || isOperator
        let label = mayRefund ? t("All gifts, and refunds") : t("All gifts")
        return
            "\(rows(gifts.items.map(row)))\(if: gifts.next != nil || mayRefund, actions([button(label, to: .potGifts(id()), .secondary)]))"
    }

    private func moderation(of pot: Pot) -> HTML {
        if let me = visit.me, pot.surpriseFor?.id == me.id {
            let delete = form(.potDelete(id()))
            return delete.disclosure(
                t("Delete this wish"), isDangerous: true, delete.submit(t("Delete and refund"), .danger))
        }
        let report = form(.potReport(id()))
        let reporting = report.disclosure(
            pot.kind == .wish ? t("Report this wish") : t("Report this campaign"), icon: .flag,
            "\(report.textArea("reason", t("What is wrong with it?")))\(report.submit(t("Send the report"), .secondary))"
        )
        guard isOperator else { return "\(if: pot.mayManage != true, reporting)" }
        let record = button(
            t("Record cash or own money"), to: .officePotGift(pot.id), .secondary, icon: .cash)
        return "\(if: pot.takesGifts, actions([record]))\(if: !pot.isTakenDown, takedown(of: pot.id))"
    }

    /// What chat apps show for the link.
    private func preview(of pot: Pot) -> HTML {
        let image =
            pot.pictures.first.map { Link.picture($0, .large).description } ?? Assets.link("cover.png").description
        let summary = dotted(t("\(pot.raised) of \(pot.goal)"), pot.description.oneLine.cut(toScalars: 160))
        return """
            <meta name="description" content="\(summary)"><meta property="og:type" content="website">
            <meta property="og:title" content="\(pot.title)"><meta property="og:description" content="\(summary)">
            <meta property="og:url" content="\(visit.publicURL + path.description)"><meta property="og:image" \
            content="\(visit.publicURL + image)">
            <meta property="og:site_name" content="\(visit.installation.name)"><meta name="twitter:card" \
            content="summary_large_image">\
            \(if: pot.visibility != .public, #"<meta name="robots" content="noindex">"#)
            """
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
    fileprivate static func potTakedown(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/takedown") }
}
