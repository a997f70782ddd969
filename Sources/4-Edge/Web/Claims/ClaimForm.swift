import Addresses
import CollettaAPI
import Languages
import Markup

/// The fields of a claim. Its amount, further expenses and journeys all add up.
struct ClaimForm {
    let page: Screen
    let form: Form
    let sources: [ClaimSource]
    /// The one that is being changed.
    let claim: Claim?

    private static let spareExpenses = 8
    private static let spareJourneys = 4

    private var t: Language { page.t }

    var markup: HTML {
        var lines = claim?.lines ?? []
        var amount = lines.isEmpty ? claim?.amount : nil
        // Beside further lines, the form's own amount was stored as the first.
        if let first = lines.first, first.kilometres == nil, first.text == claim?.purpose {
            amount = lines.removeFirst().amount
        }
        let isPublic = sources.first?.pot != nil
        return form.wrap(
            class: "card claim",
            """
            \(reply)\
            \(keptReceipts)\
            \(page.receiptInputs(form, t("Photograph the receipt")))\
            \(form.input("purpose", t("What was it for?"), value: claim?.purpose, hint: isPublic ? t("Everyone who sees the campaign will see this.") : nil))\
            \(form.amount("amount", t("Amount"), value: amount, isOptional: nil))\
            \(source)\
            \(journeys(lines.filter { $0.kilometres != nil }))\
            \(expenses(lines.filter { $0.kilometres == nil }))\
            \(category)\
            \(form.submit(claim == nil ? t("Send the claim") : t("Send it again"), icon: .send))
            """)
    }

    private var reply: HTML? {
        guard let claim, claim.state == .askedBack, let question = page.question(about: claim) else { return nil }
        return "\(page.notice(.warning, question))\(form.input("reply", t("Your answer"), isOptional: true))"
    }

    /// Those that are uploaded stay in the form, so a refusal does not lose them.
    private var keptReceipts: HTML {
        let ids = form.wasSent ? page.ticked("receipt-").map(ID<Receipt>.init) : claim?.receipts ?? []
        let items = ids.enumerated().map { index, id -> HTML in
            """
            <li><label>\
            <img src="\(Link.receiptPreview(id))" alt="">\
            <input type="checkbox" name="receipt-\(id)" checked>\
            <span class="visually-hidden">\(t("Keep receipt \(index + 1)"))</span>\
            </label></li>
            """
        }
        return "\(if: !items.isEmpty, #"<ul class="thumbnails">\#(items)</ul>"#)"
    }

    private var source: HTML? {
        guard claim == nil, let first = sources.first else { return nil }
        guard sources.count > 1 else { return form.hidden("source", first.key) }
        let options = sources.map { source in
            (source.key, source.pot.map { t("Campaign: \(page.title(of: $0))") } ?? source.organisation?.name ?? "")
        }
        return form.select("source", t("Claim it from"), options, value: first.key)
    }

    private var category: HTML? {
        guard let categories = sources.first(where: { !$0.categories.isEmpty })?.categories else { return nil }
        let field = page.categoryField(form, categories, value: claim?.category)
        return
            #"<div class="of-club">\#(page.folded(t("Choose a category"), isOpen: claim?.category != nil, field))</div>"#
    }

    private func journeys(_ lines: [ClaimLine]) -> HTML {
        let currency = page.visit.installation.currency
        let usual = sources.first?.mileageRate ?? (currency == .euro ? Money(minor: 30, currency: currency) : nil)
        return rows("journey", lines, spare: Self.spareJourneys, titled: t("Add mileage")) { name, line in
            """
            \(form.input(name + "text", t("From where to where"), value: line?.text, isOptional: nil, extra: #" placeholder=" ""#))\
            \(form.input(name + "kilometres", t("Kilometres"), value: line?.kilometres.map(String.init), isOptional: nil, extra: #" inputmode="numeric""#))\
            \(form.amount(name + "rate", t("For each kilometre"), value: line?.rate ?? usual, isOptional: nil))
            """
        }
    }

    private func expenses(_ lines: [ClaimLine]) -> HTML {
        rows("expense", lines, spare: Self.spareExpenses, titled: t("Add further expenses")) { name, line in
            """
            \(form.input(name + "text", t("Expense"), value: line?.text, isOptional: nil, extra: #" placeholder=" ""#))\
            \(form.amount(name + "amount", t("Its amount"), value: line?.amount, isOptional: nil))
            """
        }
    }

    /// The styles show each row once the one before it is filled in.
    private func rows(
        _ kind: String, _ lines: [ClaimLine], spare: Int, titled title: String, fields: (String, ClaimLine?) -> HTML
    ) -> HTML {
        let items = (0..<lines.count + spare).map { index -> HTML in
            #"<div class="claim-line">\#(fields("\(kind)\(index).", lines.dropFirst(index).first))</div>"#
        }
        let isUsed = !lines.isEmpty || Self.filledRows(kind, on: page).isEmpty == false
        return page.folded(
            title, icon: .plus, isOpen: isUsed, "\(items)\(small: t("It is added to any amount above."))")
    }

    private static func filledRows(_ kind: String, on page: Screen) -> [String] {
        (0..<60).map { "\(kind)\($0)." }.filter { row in
            ["text", "amount", "kilometres"].contains { page.optional(row + $0) != nil }
        }
    }

    /// Reads what was sent, and has a refusal of one of its lines point at that line's own field.
    static func send(from page: Screen, isFromClub: Bool, by run: (UpdateClaim) async throws -> Claim) async throws
        -> Claim
    {
        try await page.uploadReceipts { page.visit.fields["receipt-\($0)"] = "on" }
        let amount = try page.optionalAmount("amount")
        var lines = try filledRows("expense", on: page).map { row in
            (row: row, line: try ClaimLine(text: page.text(row + "text"), amount: page.amount(row + "amount")))
        }
        lines += try filledRows("journey", on: page).map { row in
            let text = page.optional(row + "text") ?? page.text("purpose")
            return try (
                row,
                ClaimLine(
                    text: text, kilometres: page.number(row + "kilometres"), rate: page.optionalAmount(row + "rate"))
            )
        }
        if let amount, !lines.isEmpty {
            lines.insert(("", ClaimLine(text: page.text("purpose"), amount: amount)), at: 0)
        }
        let content = UpdateClaim(
            id: page.id(), purpose: page.text("purpose"), amount: lines.isEmpty ? amount : nil,
            lines: lines.map(\.line),
            receipts: page.ticked("receipt-").map(ID.init),
            category: isFromClub ? page.optional("category").map(ID.init) : nil, reply: page.optional("reply"))
        do {
            return try await run(content)
        } catch var problem as Problem {
            let parts = problem.field?.split(separator: ".") ?? []
            if parts.count == 3, let line = Int(parts[1]).flatMap({ lines.dropFirst($0).first }) {
                problem.field = line.row + parts[2]
            }
            throw problem
        }
    }
}

extension ClaimSource {
    /// How a form names it.
    var key: String { pot.map { "pot-\($0.id)" } ?? organisation?.id.description ?? "" }
}

extension Screen {
    func categoryField(_ form: Form, _ categories: [BookCategory], value: ID<BookCategory>?) -> HTML {
        let none = value == nil ? [("", t("No category"))] : []
        return form.select(
            "category", t("Category"), none + categories.map { ("\($0.id)", $0.name) }, value: value?.description)
    }
}
