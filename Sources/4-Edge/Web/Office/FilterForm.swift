import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Forms that only ask for another view of a page, and so change nothing.
extension Screen {
    func filterForm(_ path: Link, _ fields: [HTML?], submit label: String) -> HTML {
        """
        <form class="filters" action="\(path)">\
        \(fields.compactMap { $0 })\
        <button class="button secondary">\(label)</button>\
        </form>
        """
    }

    func filter(_ name: String, _ label: String, type: String = "text", value: String? = nil) -> HTML {
        """
        <div class="field">\
        <label for="filter-\(name)">\(label)</label>\
        <input id="filter-\(name)" name="\(name)" type="\(type)" value="\(value ?? visit.query[name] ?? "")" maxlength="200">\
        </div>
        """
    }

    func filter(_ name: String, _ label: String, among options: [(value: String, label: String)]) -> HTML {
        let items = options.map {
            #"<option value="\#($0)"\#(if: $0 == visit.query[name], " selected")>\#($1)</option>"# as HTML
        }
        return """
            <div class="field">\
            <label for="filter-\(name)">\(label)</label>\
            <select id="filter-\(name)" name="\(name)">\(items)</select>\
            </div>
            """
    }

    /// Carries a part of this page's query through a filter.
    func keptFilter(_ name: String) -> HTML? {
        visit.query[name].map { #"<input type="hidden" name="\#(name)" value="\#($0)">"# }
    }

    func queried<Value: TextValue>(_ name: String) throws -> Value? {
        try visit.query[name].map { text in
            guard let value = Value(text) else { throw Problem.invalid(name, Value.expectation) }
            return value
        }
    }

    /// Until April, a treasurer's work is on the year before.
    var yearInHand: Int { today.parts.year - (today.parts.month <= 3 ? 1 : 0) }

    func yearPicker(_ chosen: Int?, link: (Int) -> Link) -> HTML {
        let latest = min(today.parts.year, (chosen ?? .max - 2) + 2)
        return segments(t("Year"), ((latest - 3)...latest).map { (String($0), link($0), $0 == chosen) })
    }

    func exact(_ money: Money?) -> HTML { "\(money.map { t.spell($0, exact: true) } ?? "")" }

    /// What a page says after mail has been sent to several people.
    func redirect(to path: Link, after mailing: Mailing) -> HTTPResponse {
        redirect(to: path.with(["mailed": String(mailing.mailed), "unreached": String(mailing.unreached)]))
    }

    var mailingNotice: HTML? {
        guard let mailed = visit.query["mailed"].flatMap({ Int($0) }),
            let rest = visit.query["unreached"].flatMap({ Int($0) })
        else { return nil }
        let sent = t("\(mailed) mail is on its way.|\(mailed) mails are on their way.")
        let unsent = t("\(rest) person has no e-mail address.|\(rest) people have no e-mail address.")
        return notice(.success, rest > 0 ? sent + " " + unsent : sent)
    }

    /// One button for each file that so many letters take.
    func letterButtons(_ label: String, count: Int, to link: Link) -> [HTML?] {
        let parts = (count + 499) / 500
        return (0..<parts).map { index in
            let name = parts == 1 ? label : "\(label) (\(index + 1)/\(parts))"
            return button(name, to: link.with(["part": String(index + 1)]), .secondary, icon: .print)
        }
    }
}
