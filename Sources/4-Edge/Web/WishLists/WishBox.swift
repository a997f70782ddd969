import Addresses
import CollettaAPI
import Formats
import Languages
import Markup

/// The one box into which wishes are typed or pasted, one a line.
///
/// Each line becomes a draft in the form's fields. A draft that lacks its title or price brings the form back to ask.
struct WishBox {
    let page: Screen

    private static let maximumLines = 20
    /// A slow shop takes eight seconds, and the rest can be filled in by hand.
    private static let readingTime = Duration.seconds(20)

    private var t: Language { page.t }

    private var drafts: [String] {
        (0..<Self.maximumLines).map { "wish\($0)." }.filter { page.visit.fields[$0 + "title"] != nil }
    }

    func fields(_ form: Form, label: String) -> HTML {
        guard form.wasSent, !drafts.isEmpty else {
            let example = Money(
                minor: 25 * page.visit.installation.currency.minorPerUnit, currency: page.visit.installation.currency)
            return form.textArea(
                "wishes", label, rows: 4, hint: t("Paste a shop's link or type a title, one wish a line."),
                isOptional: nil, extra: #" placeholder="\#(t("A kite, \(example)"))""#)
        }
        let firstOpen = drafts.first { page.optional($0 + "goal") == nil }
        let rows = drafts.map { draft -> HTML in
            let kept = ["link", "picture", "description"].map { form.hidden(draft + $0, page.text(draft + $0)) }
            let title = form.input(
                draft + "title", t("Wish"), hint: page.optional(draft + "note"), isOptional: nil,
                extra: #" maxlength="120""#)
            let price = form.amount(draft + "goal", t("Price"), isOptional: nil, hasFocus: draft == firstOpen)
            return #"<div class="draft">\#(title)\#(price)\#(kept)</div>"#
        }
        return """
            <fieldset>\
            <legend>\(t("About how much does each cost?"))</legend>\
            \(small: t("Empty both fields to leave a wish out."))\
            \(rows)\
            </fieldset>
            """
    }

    /// Nil while something has yet to be asked.
    func read() async throws -> [NewWish]? {
        let lines = WishLine.lines(
            of: page.text("wishes"), currency: page.visit.installation.currency, decimalMark: t.decimalMark)
        guard lines.count <= Self.maximumLines else {
            throw Problem.invalid("wishes", "Add at most \(Self.maximumLines) wishes at a time.")
        }
        let deadline = ContinuousClock.now + Self.readingTime
        for (index, line) in lines.enumerated() {
            for (name, value) in await draft(of: line, readsShop: .now < deadline) {
                page.visit.fields["wish\(index).\(name)"] = value
            }
        }
        let isIncomplete = drafts.contains { page.optional($0 + "title") == nil || page.optional($0 + "goal") == nil }
        return !lines.isEmpty && isIncomplete ? nil : try drafts.compactMap(wish)
    }

    private func draft(of line: WishLine, readsShop: Bool) async -> [String: String] {
        var draft = ["title": line.title, "goal": line.price.map(t.typed) ?? "", "link": line.link ?? ""]
        guard let link = line.link else { return draft }
        draft["note"] = link.cut(toScalars: 80)
        guard readsShop else { return draft }
        do {
            let product = try await page.send(ReadShopPage(link: link))
            draft["title"] = product.title
            draft["goal"] = (line.price ?? product.price).map(t.typed) ?? ""
            draft["description"] = product.description
            draft["note"] = product.note
            // A wish is worth making even when its picture cannot be had.
            if let picture = product.pictureLinks.first {
                draft["picture"] = try? await page.send(ImportPicture(link: picture)).id.description
            }
        } catch {
            draft["note"] = page.dotted(draft["note"], (error as? Problem).map { t($0.message) })
        }
        return draft
    }

    private func wish(_ draft: String) throws -> NewWish? {
        let title = page.optional(draft + "title")
        guard title != nil || page.optional(draft + "goal") != nil else { return nil }
        guard let title else { throw Problem.required(draft + "title") }
        guard title.unicodeScalars.count <= 120 else {
            throw Problem.invalid(draft + "title", "Use at most \(120) characters.")
        }
        let goal = try page.amount(draft + "goal")
        guard goal.minor > 0 else { throw Problem.invalid(draft + "goal", "The amount must be more than zero.") }
        return NewWish(
            title: title, goal: goal, description: page.optional(draft + "description"),
            pictures: page.optional(draft + "picture").map { [ID($0)] }, shopLink: page.optional(draft + "link"))
    }
}
