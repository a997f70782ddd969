import CollettaAPI
import Foundation
import Networking

/// The pages. They reach the server through operations alone.
package struct WebApp: Sendable {
    private let sender: any OperationSender
    private let publicURL: String
    private let site = Site(screens: [
        HomePage.self, SearchPage.self, SavedPage.self, PotPage.self, PotGiftsPage.self, PotUpdatesPage.self,
        PosterPage.self, NewPotPage.self, EditPotPage.self,
        GivePage.self, GiftPage.self, ReceiptPage.self, MyGiftsPage.self, YearlyReceiptPage.self, WalletPage.self,
        TopUpPage.self,
        SetUpPage.self, SignUpPage.self, SignInPage.self, ForgotPasswordPage.self, ResetPasswordPage.self,
        VerifyEmailPage.self,
        ProfilePage.self, MenuPage.self, EditProfilePage.self, SecurityPage.self,
        OverviewPage.self, StatementsPage.self, StatementPage.self, BankLinesPage.self, BankLinePage.self,
        RefundsPage.self,
        RecordGiftPage.self, MembersPage.self, InvitationsPage.self, ReportsPage.self, SettingsPage.self, JobsPage.self,
        AuditPage.self, InstallablePage.self,
        WishesPage.self, NewWishPage.self, FriendsPage.self, FriendLinkPage.self, CommentsPage.self, InboxPage.self,
        DeliveryPage.self, OtherSignInPage.self, IdentitiesPage.self, MyDataPage.self, ShopFeedsPage.self,
        MyPayoutsPage.self, NewPayoutPage.self, PayoutPage.self, BankAccountPage.self, SpendingPage.self,
        PotMoneyPage.self,
        OfficePayoutsPage.self, BatchPage.self, NewTransferPage.self, TransferPage.self, ClaimPage.self, BooksPage.self,
        ProvidersPage.self,
        ApprovalPage.self, PendingApprovalsPage.self, ProtectionPage.self, PolicyPage.self, NewPairingPage.self,
        PairingPage.self, RegisterPage.self,
        OrganisationsPage.self, OrganisationPage.self, OrganisationMembersPage.self, OrganisationSettingsPage.self,
        ProposalPage.self,
        CardsPage.self, NewCardPage.self, CardPage.self, ControlsPage.self, AlertsPage.self, CardPaymentsPage.self,
        TerminalPage.self,
        RequestedCardsPage.self, AppsPage.self, VerdictsPage.self, RestorePage.self,
    ])

    static let formLimitBytes = 256 << 10

    package init(sender: any OperationSender, publicURL: String) {
        self.sender = sender
        self.publicURL = publicURL
    }

    package func bodyLimitBytes(for head: HTTPRequest) -> Int {
        guard head.isMultipart, case .found(let endpoint, _) = site.router.match(head.method, head.path) else {
            return Self.formLimitBytes
        }
        return Self.formLimitBytes + endpoint.fileBytes
    }

    package func credential(of request: HTTPRequest) -> Call.Credential {
        CookieJar(request, publicURL: publicURL).credential
    }

    package func respond(to request: HTTPRequest) async -> (HTTPResponse, route: String) {
        if let asset = Assets.response(to: request) { return (asset, "asset") }
        switch site.router.match(request.method, request.path) {
        case .found(let endpoint, let parameters):
            let visit = Visit(request, parameters: parameters, sender: sender, publicURL: publicURL)
            return (await visit.answer(with: endpoint), endpoint.template)
        case .wrongMethod: return await respond(to: request, refusing: .methodNotAllowed)
        case .malformed: return await respond(to: request, refusing: .malformedAddress)
        case .missing: return await respond(to: request, refusing: .notFound)
        }
    }

    package func respond(to request: HTTPRequest, refusing problem: Problem) async -> (HTTPResponse, route: String) {
        let visit = Visit(request, parameters: [:], sender: sender, publicURL: publicURL)
        try? await visit.identify()
        return (visit.finishing(ProblemPage(visit: visit).show(problem)), "other")
    }
}
