import Addresses
import CollettaAPI
import Languages
import Markup

enum OfficeSection {
    case overview
    case lines, statements, accounts, rules
    case payouts, refunds, cards
    case people, dues, receipts
    case report, categories, books, audit
    case backups
    case members, invitations, reports, site, feeds, providers, webhooks, approval, settings, jobs

    var path: Link {
        switch self {
        case .overview: .office
        case .lines: .officeLines
        case .statements: .officeStatements
        case .accounts: .officeAccounts
        case .rules: .officeRules
        case .payouts: .officePayouts
        case .refunds: .officeRefunds
        case .cards: .officeCards
        case .people: .officePeople
        case .dues: .officeDues
        case .receipts: .officeReceipts
        case .report: .officeReport
        case .categories: .officeCategories
        case .books: .officeBooks
        case .audit: .officeAudit
        case .members: .officeMembers
        case .invitations: .officeInvitations
        case .reports: .officeReports
        case .site: .officeSite
        case .feeds: .officeFeeds
        case .providers: .officeProviders
        case .webhooks: .officeWebhooks
        case .approval: .approvalPolicy
        case .settings: .officeSettings
        case .backups: .officeBackups
        case .jobs: .officeJobs
        }
    }
}

/// The back office's places, one for each of a treasurer's jobs, and the pages of the one that is open.
extension Screen {
    private var places: [(name: String, sections: [OfficeSection])] {
        [
            (t("To do"), [.overview]),
            (t("Bank"), [.lines, .statements, .accounts, .rules]),
            (t("Paying"), [.payouts, .refunds, .cards]),
            (t("People"), [.people, .dues, .receipts]),
            (t("Books"), [.report, .categories, .books, .audit]),
            (
                t("Site"),
                [
                    .members, .invitations, .reports, .site, .feeds, .providers, .webhooks, .approval, .settings,
                    .backups, .jobs,
                ]
            ),
        ]
    }

    func officeNavigation(to current: OfficeSection) -> HTML {
        let places = places
        let tabs = places.map { place -> HTML in
            let mark: HTML = place.sections == [current] ? #" aria-current="page""# : #" aria-current="true""#
            return
                #"<a href="\#(place.sections[0].path)"\#(if: place.sections.contains(current), mark)>\#(place.name)</a>"#
        }
        let open = places.first { $0.sections.contains(current) && $0.sections.count > 1 }
        let pages = open.map { place -> HTML in
            let links = place.sections.filter { $0 == current || isOffered($0) }.map {
                #"<a href="\#($0.path)"\#(if: $0 == current, #" aria-current="page""#)>\#(name(of: $0))</a>"# as HTML
            }
            return #"<nav class="subnav" aria-label="\#(place.name)">\#(links)</nav>"#
        }
        return
            #"<div class="office-nav"><nav class="places" aria-label="\#(t("Back office"))">\#(tabs)</nav>\#(pages)</div>"#
    }

    private func isOffered(_ section: OfficeSection) -> Bool {
        switch section {
        case .feeds: offers(.wishes)
        case .cards: offers(.cards)
        case .webhooks: isOperator
        case .backups: isOperator
        default: true
        }
    }

    func name(of section: OfficeSection) -> String {
        switch section {
        case .overview: t("Back office")
        case .lines: t("Bank lines")
        case .statements: t("Statements")
        case .accounts: t("Accounts")
        case .rules: t("Rules")
        case .payouts: t("Payouts")
        case .refunds: t("Refunds owed")
        case .cards: t("New cards")
        case .people: t("Register")
        case .dues: t("Dues")
        case .receipts: t("Donation receipts")
        case .report: t("Annual report")
        case .categories: t("Categories and budget")
        case .books: t("Campaigns and journal")
        case .audit: t("Audit log")
        case .members: t("Members")
        case .invitations: t("Invitations")
        case .reports: t("Complaints")
        case .site: t("Your site")
        case .feeds: t("Shop feeds")
        case .providers: t("Providers")
        case .webhooks: t("Webhooks")
        case .approval: t("Approval")
        case .settings: t("Settings")
        case .backups: t("Backups")
        case .jobs: t("Failing jobs")
        }
    }
}
