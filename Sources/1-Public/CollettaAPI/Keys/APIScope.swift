/// A group of operations that an API key may call. One that is in no scope is closed to every key.
public enum APIScope: String, Choice {
    case readProfile = "profile:read"
    case readPots = "pots:read"
    case writePots = "pots:write"
    case readGifts = "gifts:read"
    case writeGifts = "gifts:write"
    case readWallet = "wallet:read"
    case writeTransfers = "transfers:write"
    case readPayouts = "payouts:read"
    case writePayouts = "payouts:write"
    case readCards = "cards:read"
    case writeCards = "cards:write"
    case readClaims = "claims:read"
    case writeClaims = "claims:write"
    case readOrganisations = "organisations:read"
    case readBooks = "books:read"
    case writeStatements = "statements:write"
    case readPeople = "people:read"
    case readEvents = "events:read"

    /// Each scope with which a key may call the operation.
    public static func opening(_ operation: any APIOperation.Type) -> [APIScope] {
        allCases.filter { $0.opens(operation.route) }
    }

    package func opens(_ route: Route) -> Bool {
        operations.contains { $0.route.method == route.method && $0.route.path == route.path }
    }

    /// Who can give it to a key.
    public var access: Access {
        switch self {
        case .readBooks, .readPeople, .readEvents: .staff
        case .writeStatements: .operator
        default: .member
        }
    }

    /// All that it opens. Whoever writes must be able to wait for their approvals.
    public var operations: [any APIOperation.Type] {
        let waiting: [any APIOperation.Type] =
            rawValue.hasSuffix(":write") ? [GetApproval.self, WithdrawApproval.self] : []
        return ownOperations + waiting + [GetInstallation.self]
    }

    private var ownOperations: [any APIOperation.Type] {
        switch self {
        case .readProfile: [GetMe.self]
        case .readPots:
            [
                ListPots.self, GetPot.self, ListPotGifts.self, ListUpdates.self, ListComments.self,
                GetPotStatistics.self,
                ListSpending.self, GetPotBankTransfer.self, GetPicture.self, ListWishLists.self, GetWishList.self,
            ]
        case .writePots: [CreatePot.self, UpdatePot.self, PostUpdate.self, DeleteUpdate.self, UploadPicture.self]
        case .readGifts: [ListMyGifts.self, GetGift.self, ListFurtherPayments.self, GetYearlyReceipt.self]
        case .writeGifts: [GiveToPot.self, CancelPledge.self]
        case .readWallet: [GetWallet.self, ListWalletEntries.self, ExportWalletEntries.self, GetTransfer.self]
        case .writeTransfers: [SendTransfer.self]
        case .readPayouts: [ListMyPayouts.self, GetPayout.self]
        case .writePayouts: [RequestPayout.self, CancelPayout.self, UploadReceipt.self]
        case .readCards:
            [
                ListCards.self, GetCard.self, ListCardAuthorizations.self, ExportCardAuthorizations.self,
                GetCardStatistics.self, GetCardPayment.self, ListMissingReceipts.self, GetOrganisationControls.self,
            ]
        case .writeCards: [SetCardState.self, SetCardControls.self, SetOrganisationControls.self]
        case .readClaims: [ListClaims.self, GetClaim.self, ListClaimSources.self]
        case .writeClaims: [CreateClaim.self, UpdateClaim.self, WithdrawClaim.self, UploadReceipt.self]
        case .readOrganisations: [ListOrganisations.self, GetOrganisation.self]
        case .readBooks:
            [
                GetBooks.self, ExportJournal.self, GetAnnualReport.self, ListReportEntries.self,
                ExportAnnualReport.self,
                ListPotPeriods.self, ExportPotPeriods.self, ListBankAccounts.self, GetBankCoverage.self,
                ListBankLines.self,
                GetBankLine.self, ExportBankLines.self, ListCategories.self, ListPayouts.self, ListStatements.self,
            ]
        case .writeStatements: [UploadStatement.self, GetStatement.self, ConfirmStatement.self]
        case .readPeople:
            [ListContacts.self, GetContact.self, ExportContacts.self, ListDues.self, GetDues.self, ListCharges.self]
        case .readEvents: [ListEvents.self]
        }
    }
}
