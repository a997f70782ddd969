import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class WalletPage: Screen, Routed {
    static func routes(_ routes: inout Routes<WalletPage>) {
        routes.page(.wallet)
        routes.page(.walletStatementCSV) {
            $0.attachment(try await $0.send(ExportWalletEntries(organisation: $0.organisationID)), named: "wallet.csv")
        }
    }

    func show() async throws -> HTTPResponse {
        let wallet = try await send(GetWallet(organisation: organisationID))
        let entries = try await send(ListWalletEntries(cursor: cursor, organisation: organisationID))
        let topUp = button(t("Top up"), to: scoped(.walletTopUp), icon: .plus)
        let isOwn = organisationID == nil
        let buttons = [
            topUp, isOwn ? button(t("Send"), to: .newTransfer, .secondary, icon: .send) : nil,
            button(t("Payouts"), to: scoped(.payouts), .secondary),
            isOwn ? button(t("My gifts"), to: .myGifts, .secondary) : nil,
        ]
        let places = menu([
            try await showsCards(of: nil) ? menuItem("\(Icon.card)", t("Cards"), to: .cards) : nil,
            isOwn ? try await missingReceiptsItem(of: nil) : nil,
            menuItem("\(Icon.cash)", t("Expense claims"), to: .claims),
            menuItem("\(Icon.people)", t("Organisations"), to: .organisations),
        ])
        let nothing = empty(.wallet, t("No movements yet"), t("Top up once, then give in one tap."), topUp)
        let debt = notice(.warning, t("A payment was taken back, so your wallet is in debt. Please top it up."))
        return document(
            t("Wallet"), tab: .wallet, width: .medium,
            """
            \(heading(t("Wallet"), back: try await scopeLabel()))\(balance(of: wallet, buttons))\
            \(if: wallet.balance.minor < 0, debt)\(if: isOwn, places)\
            \(entries.items.isEmpty ? nothing : statement(entries, csv: scoped(.walletStatementCSV)))
            """)
    }
}

final class TopUpPage: Screen, Routed {
    static func routes(_ routes: inout Routes<TopUpPage>) {
        routes.form(.walletTopUp) { page in
            HTTPResponse(
                redirectingTo: page.scoped(.walletTopUp).with([
                    "minor": try page.optionalAmount("amount").map { String($0.minor) }
                ]))
        }
        routes.action(.walletPlayMoney) { page in
            try await page.send(TopUpSandboxWallet(amount: page.amount("amount"), organisation: page.organisationID))
            return page.redirect(to: page.scoped(.wallet))
        }
    }

    func show() async throws -> HTTPResponse {
        let minor = visit.query["minor"].flatMap(Int.init).flatMap { $0 > 0 ? $0 : nil }
        let transfer = try await send(GetWallet(topUpMinor: minor, organisation: organisationID)).topUp
        let coded = form(scoped(.walletTopUp))
        let play = form(scoped(.walletPlayMoney))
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
            \(heading(t("Top up"), back: try await scopeLabel() ?? (t("Wallet"), Link.wallet), lead: lead))\
            \(if: visit.installation.isSandbox, play.wrap(playFields))\
            <section class="card">\(instructions(for: transfer))\(notice(.info, lastCheck(at: transfer.lastCheckedAt)))\
            </section>\
            \(if: transfer.qrText != nil, coding)
            """)
    }
}

extension Link {
    fileprivate static let walletStatementCSV = Link(path: "/wallet/statement.csv")
    static let walletTopUp = Link(path: "/wallet/top-up")
    fileprivate static let walletPlayMoney = Link(path: "/wallet/play-money")
}
