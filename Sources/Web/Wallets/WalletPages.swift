import CollettaAPI
import Formats
import Markup
import Networking

struct WalletPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) { routes.page("/wallet") }

    func show() async throws -> HTTPResponse {
        let (me, entries) = try await (member(), send(ListWalletEntries(cursor: cursor)))
        let lines = entries.items.map { entry -> HTML in
            let reason = name(of: entry.reason)
            return """
                \(entry.pot == nil ? Icon.bank : .gift)<div>\(entry.pot.map(link) ?? "<strong>\(reason)</strong>")\
                \(small: dotted(date(entry.at), entry.pot == nil ? nil : reason))</div>\
                \(signed(entry.amount, below: t.spell(entry.balance, exact: true)))
                """
        }
        let topUp = button(t("Top up"), to: Link("/wallet/top-up"), icon: .plus)
        let nothing = empty(.wallet, t("No movements yet"), t("Top up once, then give in one tap."), topUp)
        let debt = notice(.warning, t("The bank took a payment back, so your wallet is in debt. Please top it up."))
        return document(
            t("Wallet"), tab: .wallet, width: .medium,
            """
            \(heading(t("Wallet")))<section class="gift-card balance"><h2>\(t("Available"))</h2><strong>\
            \(t.spell(me.balance, exact: true))</strong>\
            \(actions([topUp, button(t("My gifts"), to: Link("/gifts"), .secondary)]))</section>\
            \(if: me.balance.minor < 0, debt)\
            \(lines.isEmpty ? nothing : section(t("Movements"), rows(lines)))\
            \(more(entries.next))
            """)
    }

    private func name(of reason: EntryReason) -> String {
        switch reason {
        case .gift: t("Gift")
        case .refund, .refundPayment: t("Refund of a gift")
        case .topUp: t("Top-up")
        case .wish: t("Wish")
        case .withdrawal: t("Paid out")
        case .bankReversal: t("Taken back by the bank")
        case .correction, .openingBalance, .bankLine, .ownBusiness: t("Correction")
        }
    }
}

struct TopUpPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/wallet/top-up") { page in
            HTTPResponse(
                redirectingTo: Link(
                    "/wallet/top-up", ["minor": try page.optionalAmount("amount").map { String($0.minor) }]))
        }
        routes.action("/wallet/play-money") { page in
            try await page.send(TopUpSandboxWallet(amount: page.amount("amount")))
            return page.redirect(to: "/wallet")
        }
    }

    func show() async throws -> HTTPResponse {
        let minor = visit.query["minor"].flatMap(Int.init).flatMap { $0 > 0 ? $0 : nil }
        let transfer = try await send(GetWallet(topUpMinor: minor)).topUp
        let (coded, play) = (form("/wallet/top-up"), form("/wallet/play-money"))
        let hundred = Money(
            minor: 100 * visit.installation.currency.minorPerUnit, currency: visit.installation.currency)
        let playFields: HTML =
            "\(play.amount("amount", t("Play money"), value: hundred))\(play.submit(t("Add play money")))"
        let amount = coded.amount("amount", t("Amount"), value: transfer.amount)
        let coding = coded.disclosure(
            t("Put an amount in the code"), "\(amount)\(coded.submit(t("Show the code"), .secondary))")
        let lead = t(
            "Send any amount with this reference, once or by standing order. It is always the same for your wallet.")
        return document(
            t("Top up"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Top up"), back: (t("Wallet"), "/wallet"), lead: lead))\
            \(if: visit.installation.isSandbox, play.wrap(playFields))\
            <section class="card">\(instructions(for: transfer))\(notice(.info, lastCheck(at: transfer.lastCheckedAt)))\
            </section>\
            \(if: transfer.qrText != nil, coding)
            """)
    }
}
