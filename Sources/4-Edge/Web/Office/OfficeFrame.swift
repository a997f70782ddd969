import Addresses
import CollettaAPI
import Markup
import Networking

/// The frame around the back office's pages.
extension Screen {
    /// With a `title` it is a page below the section.
    func office(_ current: OfficeSection, title: String? = nil, lead: String? = nil, _ content: HTML) -> HTTPResponse {
        let headline = title ?? name(of: current)
        return document(
            headline, tab: .office,
            """
            \(officeNavigation(to: current))\
            \(heading(headline, back: title.map { _ in (name(of: current), current.path) }, lead: lead))\(content)
            """)
    }

    /// The first column names the row. On a phone each row becomes a card.
    func table(_ columns: [String], amountColumns: ClosedRange<Int>? = nil, _ rows: [[HTML]]) -> HTML {
        func style(_ index: Int) -> HTML? { amountColumns?.contains(index) == true ? #" class="money""# : nil }
        let head = columns.enumerated().map { #"<th scope="col"\#(style($0))>\#($1)</th>"# as HTML }
        let body = rows.map { cells -> HTML in
            let filled = zip(columns, cells).enumerated().map { index, cell -> HTML in
                index == 0
                    ? #"<th scope="row">\#(cell.1)</th>"#
                    : #"<td data-label="\#(cell.0)"\#(style(index))><span>\#(cell.1)</span></td>"#
            }
            return "<tr>\(filled)</tr>"
        }
        return #"<table class="table"><thead><tr>\#(head)</tr></thead><tbody>\#(body)</tbody></table>"#
    }

    func roleField(_ form: Form, value: Role) -> HTML {
        form.select("role", t("Role"), Role.allCases.map { ($0.rawValue, t.name(of: $0)) }, value: value.rawValue)
    }

    var overviewButton: HTML { button(t("Back to the overview"), to: .office, .secondary) }

}
