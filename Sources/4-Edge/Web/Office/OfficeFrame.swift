import Addresses
import CollettaAPI
import Markup
import Networking

enum OfficeSection: CaseIterable {
    case overview, statements, lines, payouts, refunds, cards, books, members
    case invitations, reports, feeds, providers, approval, site, settings, jobs, audit

    var path: Link {
        switch self {
        case .overview: .office
        case .statements: .officeStatements
        case .lines: .officeLines
        case .payouts: .officePayouts
        case .refunds: .officeRefunds
        case .cards: .officeCards
        case .books: .officeBooks
        case .members: .officeMembers
        case .invitations: .officeInvitations
        case .reports: .officeReports
        case .feeds: .officeFeeds
        case .providers: .officeProviders
        case .approval: .approvalPolicy
        case .site: .officeSite
        case .settings: .officeSettings
        case .jobs: .officeJobs
        case .audit: .officeAudit
        }
    }
}

/// The frame around the back office's pages.
extension Screen {
    /// With a `title` it is a page below the section.
    func office(_ current: OfficeSection, title: String? = nil, lead: String? = nil, _ content: HTML) -> HTTPResponse {
        let links = OfficeSection.allCases.filter { $0 == current || isOffered($0) }.map {
            #"<a href="\#($0.path)"\#(if: $0 == current, #" aria-current="page""#)>\#(name(of: $0))</a>"# as HTML
        }
        let headline = title ?? (current == .overview ? t("Back office") : name(of: current))
        return document(
            headline, tab: .office,
            """
            <nav class="subnav" aria-label="\(t("Back office"))">\(links)</nav>\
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

    private func isOffered(_ section: OfficeSection) -> Bool {
        switch section {
        case .feeds: offers(.wishes)
        case .cards: offers(.cards)
        default: true
        }
    }

    private func name(of section: OfficeSection) -> String {
        switch section {
        case .overview: t("Overview")
        case .statements: t("Statements")
        case .lines: t("Bank lines")
        case .refunds: t("Refunds owed")
        case .payouts: t("Payouts")
        case .cards: t("New cards")
        case .books: t("Books")
        case .providers: t("Providers")
        case .approval: t("Approval")
        case .members: t("Members")
        case .invitations: t("Invitations")
        case .reports: t("Complaints")
        case .feeds: t("Shop feeds")
        case .site: t("Your site")
        case .settings: t("Settings")
        case .jobs: t("Failing jobs")
        case .audit: t("Audit log")
        }
    }
}
