import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class DonationReceiptsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<DonationReceiptsPage>) {
        routes.form(.officeReceipts) { try await $0.sendAndReturn(IssueYearlyReceipts(year: $0.year)) }
        routes.action(.officeReceiptWording) { page in
            try await page.send(
                SetReceiptWording(
                    legalDetails: page.text("legalDetails"), text: page.text("text"), signer: page.text("signer")))
            return page.redirect(to: page.path, .saved)
        }
        routes.action(.officeDonationMark) { page in
            let pot = page.text("pot").oneLine.split(separator: "/p/").last?.prefix { $0.isLetter || $0.isNumber } ?? ""
            return try await page.sendAndReturn(
                MarkDonations(id: ID(String(pot)), isDonation: page.isChecked("isDonation")))
        }
        routes.action(.officeReceiptReissue(.parameter)) { try await $0.sendAndReturn(ReissueReceipt(id: $0.id())) }
        routes.page(.officeReceiptLetters) { page in
            let letters = GetReceiptLetters(year: page.year, part: page.visit.query["part"].flatMap { Int($0) })
            return page.attachment(try await page.send(letters), named: "receipts-\(page.year).pdf")
        }
        routes.page(.donationReceipt(.parameter)) {
            $0.attachment(
                try await $0.send(GetDonationReceiptFile(id: $0.id(), key: $0.visit.query["key"])), named: "receipt.pdf"
            )
        }
    }

    private var year: Int { visit.query["year"].flatMap { Int16($0) }.map(Int.init) ?? yearInHand }
    private var path: Link { .officeReceipts.with(["year": String(year)]) }

    func show() async throws -> HTTPResponse {
        let progress = try await send(GetReceiptYear(year: year))
        let receipts = try await send(ListDonationReceipts(year: year, limit: 50, cursor: cursor))
        let list: HTML = "\(rows(receipts.items.map { row($0, isForStaff: true) }))\(more(receipts.next))"
        let mayIssue = isOperator && progress.total == nil && progress.open > progress.nameless
        var advice: HTML?
        if mayIssue { advice = try await adviceBeforeIssuing() }
        return office(
            .receipts,
            lead: t("Colletta prints your own wording. Whether a tax office accepts it is for you to check."),
            """
            \(actions([yearPicker(year) { .officeReceipts.with(["year": String($0)]) }]))\
            <div class="stack" id="receipts"\(if: progress.total != nil, #" data-refresh="1""#)>\
            \(progress.total == nil ? state(progress, advice: advice) : making(progress))\
            \(isOperator && progress.total == nil ? try await settings() : nil)\
            \(if: !receipts.items.isEmpty, section(t("Issued so far"), list))\
            </div>
            """)
    }

    private func making(_ progress: ReceiptYear) -> HTML {
        """
        <section class="card">\
        <h2 data-announce>\(t("The receipts are being made"))</h2>\
        <progress value="\(progress.done ?? 0)" max="\(max(progress.total ?? 1, 1))" aria-label="\(t("The receipts are being made"))"></progress>\
        \(small: t("\(progress.done ?? 0) of \(progress.total ?? 0) givers. You can leave this page."))\
        </section>
        """
    }

    private func adviceBeforeIssuing() async throws -> HTML {
        let first = Day(year: year, month: 1, day: 1)
        let last = Day(year: year, month: 12, day: 31)
        let waiting = try await send(ListBankLines(waiting: true, limit: 1, from: first, through: last)).items
        let site = try await send(GetSiteDetails())
        let unassigned = warning(
            t("Bank lines of this year still wait. A donation among them would be missing from its receipt."),
            remedy: t("See the waiting lines"), at: .officeLines)
        let noAddress = warning(
            t("Your site has no postal address. Enter it first, so that it is on the receipts."),
            remedy: t("Enter the address"), at: .officeSite)
        let sendsMail = visit.installation.sendsMail || visit.installation.isSandbox
        let made = t("Each giver gets one numbered receipt, which can be replaced but never changed.")
        let mailed = t("Those with an e-mail address are mailed at once. You print the rest.")
        let effect: String = sendsMail ? made + " " + mailed : made
        return """
            \(if: !waiting.isEmpty, unassigned)\
            \(if: site.address == nil, noAddress)\
            <p>\(effect)</p>
            """
    }

    private func state(_ progress: ReceiptYear, advice: HTML?) -> HTML {
        let nameless = progress.nameless
        let figures = tiles([
            (t("Donations on no receipt (\(progress.open))"), t.spell(progress.openTotal, exact: true)),
            (t("Issued"), t.spell(progress.issued)), (t("To print"), t.spell(progress.unmailed)),
        ])
        let sendsMail = visit.installation.sendsMail || visit.installation.isSandbox
        let issue = form(path).button(
            sendsMail ? t("Make and mail all receipts") : t("Make all receipts"), .primary, icon: .send)
        let letters = letterButtons(
            t("Print those that were not mailed"), count: progress.unmailed,
            to: .officeReceiptLetters.with(["year": String(year)]))
        let unknown = t(
            "\(nameless) donation has no known giver, and gets no receipt.|\(nameless) donations have no known giver, and get no receipt."
        )
        return """
            \(figures)\
            \(if: nameless > 0, notice(.info, unknown))\
            \(advice)\
            \(actions([isOperator && progress.open > nameless ? issue : nil] + letters))
            """
    }

    private func settings() async throws -> HTML {
        let wording = try await send(GetReceiptWording())
        let form = form(.officeReceiptWording, ["year": String(year)])
        let fields: HTML = """
            <p>\(t("The club's name is that of its bank account, and its address is the one under Your site."))</p>\
            \(form.textArea("text", t("Text"), value: wording.text, rows: 5, hint: t("It follows the list of donations."), isOptional: true))\
            \(form.textArea("signer", t("Signed by"), value: wording.signer, rows: 2, isOptional: true))\
            \(form.textArea("legalDetails", t("Legal details"), value: wording.legalDetails, hint: t("Such as your registration and tax numbers."), isOptional: true))\
            \(form.submit(t("Save")))
            """
        return "\(form.disclosure(t("What the receipts say"), icon: .edit, fields))\(try await marks())"
    }

    private func marks() async throws -> HTML {
        let campaigns = try await send(ListDonationMarks(limit: 100)).items.map { mark -> HTML in
            let values = ["pot": "\(mark.pot.id)"].merging(mark.isDonation ? [:] : ["isDonation": "on"]) { $1 }
            let change = self.form(.officeDonationMark, name: "\(mark.pot.id)")
                .button(mark.isDonation ? t("Do not count it") : t("Count it"), sending: values)
            return
                "<div>\(link(to: mark.pot))\(small: mark.isDonation ? t("Donations") : t("No donations"))</div>\(change)"
        }
        let form = form(.officeDonationMark)
        let other: HTML = """
            \(form.hidden("isDonation", "on"))\
            \(form.input("pot", t("Link of another campaign or wish")))\
            \(form.submit(t("Count it"), .secondary))
            """
        return folded(
            t("What counts as a donation"), icon: .gift, isOpen: form.wasSent,
            """
            <p>\(t("Gifts to the club's campaigns count, and lines under a category that is marked for receipts."))</p>\
            \(if: !campaigns.isEmpty, rows(campaigns))\
            \(form.wrap(class: "", other))
            """)
    }
}

extension Screen {
    func warning(_ text: String, remedy: String, at path: Link) -> HTML {
        "\(notice(.warning, text))\(actions([button(remedy, to: path, .small)]))"
    }

    func row(_ receipt: DonationReceipt, isForStaff: Bool, namesGiver: Bool = true) -> HTML {
        let title = t("Donation receipt \(receipt.number)")
        let mayRead = receipt.isReady && (!isForStaff || receipt.person != nil)
        let giver: HTML = receipt.person.map { link($0.name, to: .officePerson($0.id)) } ?? "\(t("Anonymous"))"
        let state: HTML? =
            switch receipt.state {
            case .valid: receipt.isMailed && isForStaff ? badge(t("Mailed"), .success) : nil
            case .replaced: badge(t("Replaced"))
            case .void: badge(t("Void"))
            }
        let mayReissue =
            isForStaff && isOperator && receipt.state == .valid && visit.request.path != Link.officeReceipts.description
        return """
            <div>\
            \(mayRead ? link(title, to: .donationReceipt(receipt.id)) : "<strong>\(title)</strong>")\
            <small>\(if: isForStaff && namesGiver, "\(giver) · ")\(t.spell(receipt.issuedOn))</small>\
            \(state)\
            \(if: !receipt.isReady, badge(t("Being made"), .info))\
            \(if: mayReissue, form(.officeReceiptReissue(receipt.id)).button(t("Issue anew")))\
            </div>\
            <span class="money">\(exact(receipt.total))</span>
            """
    }
}

extension Link {
    static let officeReceipts = Link(path: "/office/receipts")
    fileprivate static let officeReceiptWording = Link(path: "/office/receipts/wording")
    fileprivate static let officeDonationMark = Link(path: "/office/receipts/marks")
    fileprivate static let officeReceiptLetters = Link(path: "/office/receipts/letters.pdf")
    fileprivate static func officeReceiptReissue(_ id: ID<DonationReceipt>) -> Link {
        Link(path: "/office/receipts/\(id)/reissue")
    }
}
