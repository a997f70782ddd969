import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

/// The ways to say whose money a waiting line is.
extension BankLinePage {
    private var path: Link { keepingMode(.officeLine(id())) }

    func assigning(_ line: BankLine, accounts: [ClubAccount]) async throws -> HTML {
        let categories = try await send(ListCategories()).items.filter { !$0.isArchived }
        let openDues = try await all(ListDues()).filter { $0.paid.minor < $0.asked.minor }
        let categoryButtons = filing(line, under: categories, openDues: openDues)
        let keys =
            line.suggestions.isEmpty
            ? t("N goes to the next line.") : t("A digit takes that suggestion, and N goes to the next line.")
        let suggestions = zip(1..., line.suggestions).map { row($1, number: $0, of: line) }
        let ways =
            try await [split(line, among: categories), personWay(line, categories: categories)]
            + otherWays(line, accounts: accounts)
        return """
            \(if: !suggestions.isEmpty, section(t("Suggestions"), rows(suggestions)))\
            \(section(line.amount.minor > 0 ? t("The club's income") : t("The club's spending"), categoryButtons))\
            \(section(t("Something else"), "\(ways)"))\
            \(if: isInFlow, #"<p class="fine keys">\#(keys)</p>"#)
            """
    }

    func assign() async throws -> HTTPResponse {
        let destination = try await Destination(
            kind: choice("destination.kind"), id: pastedPot() ?? optional("destination.id"))
        let line = try await send(
            AssignBankLine(
                id: id(), destination: destination, amount: optionalAmount("amount"),
                satoshis: Int(decimal: text("satoshis").oneLine.replacing(",", with: "."), places: 8),
                person: optional("person").map(ID.init), isCorrection: isCorrecting))
        guard !isChecked("makesRule") else {
            return redirect(to: .officeNewRule(like: line, to: destination).with(["next": next?.description]))
        }
        return next.map { redirect(to: $0) } ?? redirectBack()
    }

    private func row(_ suggestion: Suggestion, number: Int, of line: BankLine) -> HTML {
        let destination = suggestion.destination
        let form = form(path, name: destination.id ?? destination.kind.rawValue)
        let style: ButtonStyle = suggestion.isSure == true ? .primary : .small
        let accept = form.wrap(
            class: "",
            """
            \(form.hidden("destination.kind", destination.kind.rawValue))\
            \(form.hidden("destination.id", destination.id ?? ""))\
            <button class="\(style.rawValue)" data-key="\(number)">\(t("Assign"))</button>
            """)
        let amount = suggestion.amount.map { destination.kind == .person ? t("\($0) open") : t.spell($0) }
        let detail = dotted(amount, suggestion.createdAt.map(date), reason(for: suggestion))
        let key: HTML = #"<kbd class="keys" aria-hidden="true">\#(number)</kbd>"#
        return """
            \(if: isInFlow && number <= 9, key)\
            <div><strong>\(title(of: suggestion, for: line))</strong>\(small: detail)</div>\
            \(accept)
            """
    }

    /// One click files the whole line. That pays nobody's dues, so a category with open dues says so.
    private func filing(_ line: BankLine, under categories: [BookCategory], openDues: [Dues]) -> HTML {
        func choice(_ category: BookCategory, _ label: String, _ style: ButtonStyle) -> HTML? {
            #"<button class="\#(style.rawValue)" name="destination.id" value="\#(category.id)">\#(label)</button>"#
                as HTML
        }
        let form = form(path, name: "filing")
        let fitting = categories.filter { ($0.kind == .income) == (line.amount.minor > 0) }
        let awaited = openDues.map(\.category)
        let plain = fitting.filter { !awaited.contains($0.id) }.map { choice($0, $0.name, .small) }
        let warned = fitting.filter { awaited.contains($0.id) }.map {
            choice($0, t("\($0.name), with nobody marked as paid"), .quiet)
        }
        return form.wrap(
            class: "",
            """
            \(form.hidden("destination.kind", "category"))\
            \(form.checkbox("makesRule", t("Make it a rule for lines like this")))\
            \(actions(plain + warned))
            """)
    }

    private func way(_ form: Form, _ label: String, _ icon: Icon, of line: BankLine, _ fields: HTML) -> HTML {
        let amount = form.amount(
            "amount", t("Amount"), value: line.unassigned, hint: t("Enter less to split the line."))
        return form.disclosure(label, icon: icon, "\(fields)\(amount)\(form.submit(t("Assign")))")
    }

    private func split(_ line: BankLine, among categories: [BookCategory]) -> HTML {
        let form = form(path, name: "category")
        let options = categories.map { ("\($0.id)", label(of: $0)) }
        let usual = categories.first { ($0.kind == .income) == (line.amount.minor > 0) }
        return way(
            form, t("A part of it, or a refund, under any category"), .list, of: line,
            "\(form.hidden("destination.kind", "category"))\(form.select("destination.id", t("Category"), options, value: usual?.id.description))"
        )
    }

    private func personWay(_ line: BankLine, categories: [BookCategory]) async throws -> HTML {
        let query = visit.query["who"]
        let found = query == nil ? [] : try await send(ListContacts(q: query, limit: 8)).items
        let donations = categories.first(where: \.isDonation)
        let choices = found.map { person -> HTML in
            let dues = form(path, name: "dues \(person.id)").button(
                name(of: .person, for: line), sending: ["destination.kind": "person", "destination.id": "\(person.id)"])
            let donation = donations.map {
                form(path, name: "donation \(person.id)").button(
                    $0.name,
                    sending: ["destination.kind": "category", "destination.id": "\($0.id)", "person": "\(person.id)"])
            }
            return "<div><strong>\(person.name)</strong>\(small: detail(of: person))</div>\(actions([dues, donation]))"
        }
        let search = filterForm(
            .officeLine(line.id),
            [keptFilter("flow"), keptFilter("correct"), filter("who", t("Search by name"), type: "search")],
            submit: t("Search"))
        let result: HTML = choices.isEmpty ? "\(small: t("Nobody in the register fits."))" : rows(choices)
        return folded(
            t("Somebody's dues or donation"), icon: .people, isOpen: query != nil,
            "\(search)\(if: query != nil, result)")
    }

    private func otherWays(_ line: BankLine, accounts: [ClubAccount]) async throws -> [HTML] {
        let isCredit = line.amount.minor > 0
        func way(_ kind: Destination.Kind, _ icon: Icon, in given: Form? = nil, _ fields: (Form) -> HTML) -> HTML {
            let form = given ?? form(path, name: kind.rawValue)
            return self.way(
                form, name(of: kind, for: line), icon, of: line,
                "\(form.hidden("destination.kind", kind.rawValue))\(fields(form))")
        }
        func way(_ kind: Destination.Kind, _ icon: Icon, _ label: String, among options: [(String, String)]) -> HTML? {
            options.isEmpty ? nil : way(kind, icon) { $0.select("destination.id", label, options) }
        }
        let pots = try await send(ListPots(sort: isCredit ? .ending : .newest, limit: 100)).items
        let walletForm = form(path, name: "wallet")
        let member = try await personPicker(walletForm, "destination.id", t("Member"))
        let organisations = try await all(ListAllOrganisations()).filter { $0.id != .club }.map {
            ("\($0.id)", $0.name)
        }
        let books = try await send(GetBooks())
        let satoshis = books.satoshis
        let providers = try await send(ListProviders()).items
        let usesStripe = books.stripe.minor != 0 || providers.contains { $0.name == .stripe && $0.isSetUp }
        let usesCards = books.issuers.minor != 0 || offers(.cards)
        let issuers = [("webhook", t("Signed webhook")), ("stripe", "Stripe Issuing")]
        let payouts = try await payouts(for: line).map {
            ("\($0.id)", dotted(t.spell($0.amount, exact: true), $0.name, date($0.createdAt)))
        }
        let own = form(path, name: "own")
        let ownLabel = usesStripe ? t("The club's money, fees, cash or Stripe") : t("The club's money, fees or cash")
        let ownKinds = [Destination.Kind.ownMoney, .fees, .cashBox, .stripe].filter { usesStripe || $0 != .stripe }.map
        {
            ($0.rawValue, name(of: $0, for: line))
        }
        let ways: [HTML?] = [
            way(.pot, .gift) {
                """
                \($0.select("destination.id", t("Campaign"), pots.map { ("\($0.id)", $0.title) }))\
                \($0.input("link", t("Or its link"), hint: t("For a wish that is not listed, ask its owner for its share link."), isOptional: true))
                """
            },
            way(
                .account, .bank, t("Account"),
                among: accounts.filter { $0.id != line.bankAccount }.map { ("\($0.id)", $0.name) }),
            way(.wallet, .wallet, in: walletForm) { _ in member },
            way(.payout, .bank, t("Payout"), among: payouts),
            isCredit && satoshis > 0
                ? way(.bitcoin, .bitcoin) {
                    $0.input("satoshis", t("BTC sold"), value: BitcoinPayment.coins(satoshis: satoshis))
                }
                : nil,
            way(.issuer, .card, t("Issuer"), among: usesCards ? issuers : []),
            way(.organisation, .people, t("Organisation"), among: organisations),
            self.way(
                own, ownLabel, .cash, of: line,
                own.select("destination.kind", t("Account"), ownKinds)),
            isCredit ? way(.sender, .back) { _ in "" } : nil,
        ]
        return ways.compactMap { $0 }
    }

    /// Money out may pay a request that is in no batch, if someone sent it by hand.
    private func payouts(for line: BankLine) async throws -> [Payout] {
        guard line.amount.minor < 0 else { return try await send(ListPayouts(state: .paid, limit: 100)).items }
        return try await send(ListPayouts(state: .batched, limit: 100)).items
            + send(ListPayouts(state: .requested, limit: 100)).items
    }

    /// A campaign or wish that is not in the list can be named by its link.
    private func pastedPot() async throws -> String? {
        func word(after marker: String) -> String? {
            optional("link")?.oneLine.split(separator: marker).last.map {
                String($0.prefix { $0.isLetter || $0.isNumber })
            }
        }
        guard text("link").contains("/s?k="), let key = word(after: "/s?k=") else { return word(after: "/p/") }
        guard let pot = try? await send(OpenShareLink(key: key)).pot else {
            throw Problem.invalid("link", "This is not the link of one wish.")
        }
        return pot.id.description
    }
}
