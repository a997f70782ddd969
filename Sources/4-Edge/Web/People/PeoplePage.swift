import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// The register of members, givers and suppliers.
final class PeoplePage: Screen, Routed {
    static func routes(_ routes: inout Routes<PeoplePage>) {
        routes.form(.officePeople) { page in
            let added = try await page.send(
                AddContact(details: page.contactDetails(), accounts: page.contactAccounts()))
            return page.redirect(to: .officePerson(added.id), .saved)
        }
        routes.action(.officePeopleImport, fileBytes: PreviewPeopleImport.maximumFileBytes) { try await $0.preview() }
        routes.action(.officePeopleImport(.parameter)) { page in
            let done = try await page.send(ConfirmPeopleImport(id: page.id()))
            return page.redirect(
                to: .officePeople.with(["added": String(done.added), "updated": String(done.updated)]))
        }
        routes.action(.officePeopleInvitations) {
            $0.redirect(to: .officePeople, after: try await $0.send(InviteContacts()))
        }
        routes.page(.officePeopleCSV) { $0.attachment(try await $0.send(ExportContacts()), named: "people.csv") }
    }

    func show() async throws -> HTTPResponse {
        let group = visit.query["group"].flatMap(Contact.Group.init)
        let people = try await send(ListContacts(q: visit.query["q"], group: group, limit: 50, cursor: cursor))
        let isEmpty = people.items.isEmpty && group == nil && visit.query["q"] == nil
        let groups: [(String, Contact.Group?)] = [
            (t("All"), nil), (t("Members"), .members), (t("Givers"), .givers), (t("Suppliers"), .suppliers),
        ]
        let views = segments(
            t("Show"), groups.map { ($0, Link.officePeople.with(["group": $1?.rawValue]), $1 == group) })
        let cells = people.items.map { person -> [HTML] in
            [
                "\(link(person.name, to: .officePerson(person.id)))\(small: person.details.email)",
                "\(person.details.number ?? "")", "\(person.details.town ?? "")",
                "\(standing(of: person))",
            ]
        }
        let table = table([t("Full name"), t("Number"), t("Town"), t("Membership")], cells)
        let list: HTML = """
            \(searchForm(.officePeople, placeholder: t("Name or IBAN")))\
            \(actions([views, button(t("Download as CSV"), to: .officePeopleCSV, .quiet, icon: .download)]))\
            <div class="stack" id="results">\
            \(cells.isEmpty ? #"<p class="muted">\#(t("Nobody in the register fits."))</p>"# : table)\
            \(more(people.next))\
            </div>
            """
        return office(
            .people,
            lead: t("Members, givers and suppliers, with or without an account here. Only the staff see them."),
            "\(importNotice)\(mailingNotice)\(if: isOperator, tools(isEmpty: isEmpty))\(if: !isEmpty, list)")
    }

    private func standing(of person: Contact) -> String {
        let details = person.details
        let member: String? = details.isMember == true ? t("Member") : nil
        let supplier: String? = details.isSupplier == true ? t("Supplier") : nil
        return dotted(member, details.rate, supplier).nonEmpty ?? t("Not a member")
    }

    private var importNotice: HTML? {
        guard let added = visit.query["added"].flatMap({ Int($0) }),
            let updated = visit.query["updated"].flatMap({ Int($0) })
        else { return nil }
        let onward = actions([button(t("Ask for dues"), to: .officeDues)])
        return "\(notice(.success, t("The list is imported. Added: \(added); updated: \(updated).")))\(onward)"
    }

    private func tools(isEmpty: Bool) -> HTML {
        let upload = form(.officePeopleImport)
        let hint = t(
            "CSV or Excel, with a row of titles such as Name, E-mail, Street and Number. You see a preview first.")
        let fields: HTML = """
            \(upload.file(t("Member list"), accept: "", hint: hint))\
            \(upload.submit(t("Upload and preview"), icon: .upload))
            """
        let new = form(.officePeople)
        let invitations = form(.officePeopleInvitations).confirmation(
            t("Invite all members to this site"),
            effect: t(
                "Each member with an e-mail address and no account gets a link. Nobody needs an account to pay dues."),
            answer: t("Send the invitations"), isDangerous: false)
        return """
            \(isEmpty ? upload.wrap(fields) : upload.disclosure(t("Import a member list"), icon: .upload, fields))\
            \(new.disclosure(t("Add a person"), icon: .plus, "\(contactFields(new, nil))\(new.submit(t("Add the person")))"))\
            \(if: !isEmpty && (visit.installation.sendsMail || visit.installation.isSandbox), invitations)
            """
    }

    private func preview() async throws -> HTTPResponse {
        guard let file = file("file") else { throw Problem.required("file") }
        let preview = try await send(PreviewPeopleImport(file: file.content))
        let cells = preview.rows.map { row -> [HTML] in
            let details = row.details
            let former = row.former.isEmpty ? nil : t("Before: \(row.former.joined(separator: ", "))")
            return [
                "\(details.name ?? "")\(small: dotted(details.number, details.rate, details.family))",
                "\(details.email ?? "")\(small: dotted(details.street, details.postalCode, details.town))",
                "\(badge(of: row.effect))\(small: former)",
            ]
        }
        let figures = tiles([
            (t("New"), t.spell(preview.added)), (t("Changed"), t.spell(preview.updated)),
            (t("Unchanged"), t.spell(preview.unchanged)),
        ])
        let ignored = preview.ignoredColumns.joined(separator: ", ").nonEmpty
        let confirm = preview.id.map { form(.officePeopleImport($0)).button(t("Import the list"), .primary) }
        return office(
            .people, title: file.fileName ?? t("Member list"),
            lead: t("This is a preview. Nothing changes until you import it."),
            """
            \(figures)\
            \(ignored.map { notice(.info, t("These columns are not read: \($0).")) })\
            <p>\(t("Read from the file: \(fieldsRead(in: preview)). A column of IBANs is read too, but not shown here."))</p>\
            \(actions([confirm, button(t("Discard"), to: .officePeople, .secondary)]))\
            \(table([t("Full name"), t("Contact"), t("State")], cells))
            """)
    }

    private func fieldsRead(in preview: PeopleImport) -> String {
        let fields: [(label: String, path: KeyPath<ContactDetails, String?>)] = [
            (t("Full name"), \.name), (t("Membership number"), \.number), (t("E-mail"), \.email),
            (t("Street and number"), \.street), (t("Postcode"), \.postalCode), (t("Town"), \.town),
            (t("Country"), \.country), (t("Rate"), \.rate), (t("Family"), \.family), (t("Note"), \.note),
        ]
        let read = fields.filter { field in preview.rows.contains { $0.details[keyPath: field.path]?.nonEmpty != nil } }
        return read.map { $0.label }.joined(separator: ", ")
    }

    private func badge(of effect: ImportedContact.Effect) -> HTML {
        switch effect {
        case .added: badge(t("New"), .success)
        case .updated: badge(t("Changed"), .warning)
        case .unchanged: badge(t("Unchanged"))
        }
    }
}

extension Link {
    static let officePeople = Link(path: "/office/people")
    fileprivate static let officePeopleCSV = Link(path: "/office/people.csv")
    fileprivate static let officePeopleInvitations = Link(path: "/office/people-invitations")
    fileprivate static let officePeopleImport = Link(path: "/office/people-imports")
    fileprivate static func officePeopleImport(_ id: ID<PeopleImport>) -> Link {
        Link(path: "/office/people-imports/\(id)")
    }
}
