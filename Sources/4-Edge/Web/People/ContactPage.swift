import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

/// One person in the register, with their dues, donations and payments.
final class ContactPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ContactPage>) {
        routes.form(.officePerson(.parameter)) { page in
            try await page.send(
                UpdateContact(id: page.id(), details: page.contactDetails(), accounts: page.contactAccounts()))
            return page.redirect(to: .officePerson(page.id()), .saved)
        }
        routes.action(.officePersonMerge(.parameter)) { page in
            try await page.send(MergeContacts(id: page.id(), other: ID(page.text("other"))))
            return page.redirect(to: .officePerson(page.id()), .saved)
        }
        routes.action(.officePersonErase(.parameter)) { page in
            try await page.send(EraseContact(id: page.id()))
            return page.redirect(to: .officePeople, .erased)
        }
        routes.action(.officePersonReceipt(.parameter)) {
            try await $0.sendAndReturn(IssueReceipt(id: $0.id(), donation: ID($0.text("donation"))))
        }
        routes.action(.officePersonCharge(.parameter)) {
            try await $0.sendAndReturn(SetCharge(id: ID($0.text("dues")), person: $0.id(), amount: $0.amount("amount")))
        }
    }

    func show() async throws -> HTTPResponse {
        let person = try await send(GetContact(id: id()))
        let lines = try await send(ListBankLines(limit: 10, person: person.id))
        let receipts = try await send(ListDonationReceipts(person: person.id)).items
        let all = button(t("Show all"), to: .officeLines.with(["person": "\(person.id)"]), .small)
        return office(
            .people, title: person.name,
            """
            <div class="columns">\
            <div class="stack">\(summary(of: person))\(isOperator ? try await management(of: person) : nil)</div>\
            <div class="stack">\
            \(try await dues(of: person))\
            \(try await donations(of: person))\
            \(if: !receipts.isEmpty, issued(receipts))\
            </div>\
            </div>\
            \(if: !lines.items.isEmpty, section(t("Bank lines"), "\(lineTable(lines.items))\(if: lines.next != nil, actions([all]))"))
            """)
    }

    private func issued(_ receipts: [DonationReceipt]) -> HTML {
        let isBeingMade = receipts.contains { !$0.isReady }
        let list = rows(receipts.map { row($0, isForStaff: true, namesGiver: false) })
        return """
            <div id="receipts"\(if: isBeingMade, #" data-refresh="1""#)>\
            \(section(t("Donation receipts"), list))\
            </div>
            """
    }

    private func summary(of person: Contact) -> HTML {
        let details = person.details
        let address = dotted(
            details.street, [details.postalCode, details.town].compactMap { $0 }.joined(separator: " "), details.country
        )
        let accounts: [String] = person.accounts.map { IBAN($0) == nil ? $0 : $0.inGroupsOfFour }
        let known = facts([
            (t("Member of the club"), details.isMember == true ? t("yes") : t("no")),
            (t("Membership number"), details.number),
            (t("E-mail"), details.email), (t("Address"), address.nonEmpty), (t("Rate"), details.rate),
            (t("Family"), details.family), (t("Bank accounts"), accounts.joined(separator: ", ").nonEmpty),
            (t("Username"), person.username), (t("Reference"), person.charges?.first?.reference.inGroupsOfFour),
            (t("Note"), details.note),
        ])
        return #"<section class="card">\#(known)</section>"#
    }

    private func management(of person: Contact) async throws -> HTML {
        let edit = form(.officePerson(person.id))
        let erasing = form(.officePersonErase(person.id)).confirmation(
            t("Erase this person"),
            effect: t(
                "Their details and open dues are erased for good. Bank lines and issued receipts stay, as part of the books."
            ),
            answer: t("Erase them"))
        return """
            \(edit.disclosure(t("Edit"), icon: .edit, "\(contactFields(edit, person))\(edit.submit(t("Save")))"))\
            \(try await merging(into: person))\
            \(erasing)
            """
    }

    private func merging(into person: Contact) async throws -> HTML {
        var others = person.namesakes ?? []
        if let query = visit.query["who"] {
            others = try await send(ListContacts(q: query, limit: 8)).items.filter { $0.id != person.id }.map {
                ContactLabel(id: $0.id, name: $0.name, detail: detail(of: $0))
            }
        }
        let choices = others.map { other -> HTML in
            let merge = form(.officePersonMerge(person.id), name: "\(other.id)").button(
                t("Merge"), sending: ["other": "\(other.id)"])
            return "<div>\(link(other.name, to: .officePerson(other.id)))\(small: other.detail)</div>\(merge)"
        }
        return folded(
            t("Merge with another entry"), icon: .people, isOpen: visit.query["who"] != nil,
            """
            <p>\(t("The other entry's payments, dues and receipts become this person's. This cannot be undone."))</p>\
            \(if: !choices.isEmpty, rows(choices))\
            \(filterForm(.officePerson(person.id), [filter("who", t("Search by name"), type: "search")], submit: t("Search")))
            """)
    }

    private func dues(of person: Contact) async throws -> HTML? {
        let charges = person.charges ?? []
        let options = try await send(ListDues()).items.map { ("\($0.id)", $0.title) }
        guard !charges.isEmpty || (isOperator && !options.isEmpty) else { return nil }
        let form = form(.officePersonCharge(person.id))
        let asking = form.disclosure(
            t("Ask them for dues, or change the amount"), icon: .edit,
            """
            \(form.select("dues", t("Dues"), options))\
            \(form.amount("amount", t("Amount"), hint: t("Zero exempts them.")))\
            \(form.submit(t("Save"), .secondary))
            """)
        guard !charges.isEmpty else { return asking }
        let link = person.link.map { folded(t("Their private link for paying"), icon: .link, secretLink($0)) }
        let lines = charges.map {
            "<div>\(self.link($0.title, to: .officeDues($0.dues)))\(small: progress(of: $0))</div>\(badge(of: $0))"
                as HTML
        }
        return section(t("Dues"), "\(rows(lines))\(link)\(if: isOperator, asking)")
    }

    private func donations(of person: Contact) async throws -> HTML? {
        let lines = try await send(ListDonations(id: person.id)).items.map { donation -> HTML in
            let issue = form(.officePersonReceipt(person.id), name: "\(donation.id)")
                .button(t("Make a receipt"), sending: ["donation": "\(donation.id)"])
            let isOpen = donation.receipt == nil && donation.amount.minor > 0
            return """
                <div><strong>\(t.spell(donation.day))</strong>\(small: donation.purpose)</div>\
                \(signed(donation.amount))\
                \(if: isOperator && isOpen, issue)
                """
        }
        return lines.isEmpty ? nil : section(t("Donations"), rows(lines))
    }
}

extension Link {
    static func officePerson(_ id: ID<Contact>) -> Link { Link(path: "/office/people/\(id)") }
    fileprivate static func officePersonMerge(_ id: ID<Contact>) -> Link { Link(path: "/office/people/\(id)/merge") }
    fileprivate static func officePersonErase(_ id: ID<Contact>) -> Link { Link(path: "/office/people/\(id)/erase") }
    fileprivate static func officePersonReceipt(_ id: ID<Contact>) -> Link {
        Link(path: "/office/people/\(id)/receipt")
    }
    fileprivate static func officePersonCharge(_ id: ID<Contact>) -> Link { Link(path: "/office/people/\(id)/charge") }
}
