import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Kernel

/// A call of every operation, in an order in which all can run. Who each is for is written down here, apart from its route.
struct OperationSamples {
    enum Audience {
        case anyone, anyMember
        /// Only the member whose thing it names.
        case owner
        case staff, operators
    }

    /// What samples meet after the door, for lack of a real token, subject or outside service.
    private static let laterRefusals: [ProblemCode: [String]] = [
        .invalidLink: [
            "SetUpInstallation", "ResetPassword", "VerifyEmail", "CheckLink", "GetPairingOffer", "PairDevice",
            "StayOwner",
        ],
        .notFound: [
            "RetryJob", "DiscardJob", "RemoveIdentity", "BlockAppInstance", "RemovePushDevice", "ReceiveStripeEvent",
            "GetCardholder", "ReceiveIssuerMessage", "ReceiveStripeAuthorization", "SkipMissingBlocks",
            "StopWatchingBitcoinKey", "RemoveBackupBucket", "DownloadBackup",
        ],
        .wrongCredentials: ["ActivateApp", "AddPasskey", "SignInWithPasskey", "FinishProviderSignIn"],
        .invalidInput: [
            "StartProviderSignIn", "AddPushDevice", "ReadShopPage", "ImportPicture", "AddShopFeed", "ValidatePairing",
            "ConnectStripe", "ConfirmRecoveryKey",
        ],
        .wrongState: [
            "DeleteAccount", "CheckProvider", "UpdatePayoutBatch", "DecideApproval", "RenewPairing", "RenewApproval",
            "SaveCardholder", "MakeCard", "CreatePairingCode", "EndVerdictWait", "ConfirmStaff", "ReleasePayout",
            "MakeAccountMain", "ConnectMail", "ConnectFio", "DisconnectService",
            "SetBackupBucket", "PrepareBackupDownload",
        ],
        .forbidden: ["ConfirmApproval", "CreateCardKey"],
        .activationRequired: ["SignInWithPIN", "SignInWithFingerprint", "EnableFingerprint", "ChangePIN"],
    ]

    typealias Sample = (operation: any APIOperation, audience: Audience)

    let world: World
    /// All but the auditor have a paired device.
    let owner: Caller
    let stranger: Caller
    let auditor: Caller

    init(_ world: World) async throws {
        self.world = world
        owner = try await world.member("owner", wallet: 9000).paired()
        stranger = try await world.member("stranger", wallet: 9000).paired()
        auditor = try await world.member("auditor")
        try await world.treasurer(UpdateMember(username: "auditor", role: .auditor))
        try await world.treasurer.paired()
    }

    static func laterRefusal(of operation: any APIOperation) -> ProblemCode? {
        laterRefusals.first { $1.contains("\(type(of: operation))") }?.key
    }

    func caller(for audience: Audience) -> Caller {
        switch audience {
        case .anyone: world.guest
        case .anyMember: stranger
        case .owner: owner
        case .staff: auditor
        case .operators: world.treasurer
        }
    }

    func all() async throws -> [Sample] {
        let (pot, doomed, password) = (try await owner.campaign(), try await owner.campaign(), World.password)
        let (gift, pledge) = (try await owner.give(500, to: pot), try await owner.give(500, to: pot, by: .bank))
        let update = try await owner(PostUpdate(id: pot, text: "News")).id
        let (unusedPicture, otherSession) = (
            try await owner(UploadPicture(file: onePixel)).id, try await otherSession(of: owner)
        )
        let cash = try await world.treasurer(RecordGift(id: pot, amount: cents(300), method: .cash))
        let mistake = try await world.treasurer(RecordGift(id: pot, amount: cents(9), method: .cash)).id
        try await owner(RefundGift(id: cash.id))
        let refund = try #require(try await world.treasurer(ListOwedRefunds()).items.first).id
        try await world.guest(ReportPot(id: pot, reason: "Odd"))
        let report = try #require(try await world.treasurer(ListReports()).items.first).id
        let invitation = try await world.treasurer(CreateInvitation()).id
        try await world.book(world.line(700, "for the roof"))
        let line = try await world.assign(world.lastLine(), to: .ownMoney, minor: 100)
        for id in ["morning", "evening"] {
            try await world.book(Camt.file(kind: 54, id: id, Camt.entry("8", Camt.detail(nil, "twin"))))
        }
        let doubtful = try await world.lastLine().id
        let file = try await world.statement([])
        let (preview, unwanted) = try await (
            world.treasurer(UploadStatement(file: file)).id, world.treasurer(UploadStatement(file: file)).id
        )
        let account = try await world.treasurer(GetSettings()).bankAccount
        let yesterday = world.today.adding(days: -1)

        let anyone: [any APIOperation] = [
            GetInstallation(), GetProfile(username: "owner"), GetPot(id: pot), ListPots(), ListUpdates(id: pot),
            ListPotGifts(id: pot),
            GetPotStatistics(id: pot), GetPotBankTransfer(id: pot), ReportPot(id: pot, reason: "Odd"),
            GiveToPot(id: pot, amount: cents(1), method: .bank),
            SignUp(email: "new@example.org", password: password, username: "new", name: "New"),
            SignIn(email: "owner@example.org", password: password), RequestPasswordReset(email: "owner@example.org"),
            ResetPassword(token: "guess", password: password), VerifyEmail(token: "guess"), CheckLink(token: "guess"),
            SetUpInstallation(
                token: "guess", installationName: "X", currency: .euro, timeZone: "UTC", bankAccount: account,
                email: "x@example.org",
                password: password, username: "xx", name: "X"),
        ]
        let anyMember: [any APIOperation] = [
            GetMe(), UpdateProfile(bio: "Hello"), ChangePhone(phone: "+420601000000"), ChangePhone(),
            SearchPeople(q: "ow"), ListSessions(),
            EndOtherSessions(),
            ChangeEmail(email: "other@example.org", currentPassword: password), RequestEmailVerification(),
            ChangePassword(currentPassword: password, newPassword: password + "2"), UploadPicture(file: onePixel),
            CreatePot(kind: .campaign, title: "Mine", goal: cents(1)), AddBookmark(id: pot), RemoveBookmark(id: pot),
            ListBookmarks(),
            GiveToPot(id: pot, amount: cents(1), method: .wallet), ListMyGifts(), GetYearlyReceipt(year: 2027),
            GetWallet(),
            ListWalletEntries(), TopUpSandboxWallet(amount: cents(1)), AdvanceSandboxClock(advanceSeconds: 1),
            ListSandboxOutbox(), UpdateProfile(username: "renamed"), UpdateProfile(username: "stranger"), SignOut(),
        ]
        let owners: [any APIOperation] = [
            EndSession(id: otherSession), GetPicture(id: unusedPicture), GetGift(id: gift.id),
            CancelPledge(id: pledge.id),
            UpdatePot(id: pot, title: "Ours"), PostUpdate(id: pot, text: "More"), DeleteUpdate(id: pot, update: update),
            RefundGift(id: gift.id), ClosePot(id: doomed), DeletePot(id: doomed),
        ]
        let staff: [any APIOperation] = [
            GetSettings(), ListInvitations(), ListMembers(), ListReports(), ListOwedRefunds(),
            GetStatement(id: preview), ListStatements(),
            ListBankLines(), GetBankLine(id: line.id), GetBooks(), VerifyBooks(), ListAuditRecords(), ListFailingJobs(),
            GetSandboxStatement(), GetBankCoverage(), ListWaitingVerdicts(), ListStaff(), GetNextBatch(),
        ]
        let operators: [any APIOperation] = [
            UpdateSettings(name: "Ours"), UpdateSettings(minimumPasswordLength: 8), CreateInvitation(),
            CreateInvitation(role: .auditor), RevokeInvitation(id: invitation),
            UpdateMember(username: "stranger", role: .operator),
            CreateMemberLink(username: "owner", purpose: .passwordReset), DismissReport(id: report),
            RecordGift(id: pot, amount: cents(1), method: .cash), PayRefundInCash(id: refund),
            VoidRecordedGift(id: mistake),
            UploadStatement(file: file),
            ConfirmStatement(id: preview, anyway: true), ReverseStatement(id: preview), DiscardStatement(id: unwanted),
            DeclareQuietDays(from: yesterday, through: yesterday), EndVerdictWait(id: pot), ConfirmStaff(),
            AssignBankLine(id: line.id, destination: Destination(kind: .ownMoney)),
            ReverseAssignment(id: line.assignments[0].id), DecideDoubtfulLine(id: doubtful, isDuplicate: true),
            RetryJob(id: ID("none")),
            DiscardJob(id: ID("none")), TakeDownPot(id: pot),
        ]
        let groups: [([any APIOperation], Audience)] = [
            (anyone, .anyone), (anyMember, .anyMember), (owners, .owner), (staff, .staff), (operators, .operators),
        ]
        let invitations = try await organisationInvitationSamples() + integrationSamples() + backupSamples()
        return try await
            (invitations + clubSamples() + sharingSamples() + cardSamples() + approvalSamples() + moneySamples()
            + socialSamples() + spendingSamples()
            + groups).flatMap {
                operations, audience in
                operations.map { ($0, audience) }
            }
    }

    private func moneySamples() async throws -> [([any APIOperation], Audience)] {
        let (pot, day) = (try await owner.campaign(), world.today)
        try await owner.give(500, to: pot)
        let batched = try await owner.payout(100)
        let batch = try await world.treasurer(CreatePayoutBatch()).id
        let receipt = try await owner(UploadReceipt(file: onePixel)).id
        let (cancelled, rejected) = try await (owner.payout(100), owner.payout(100))
        try await owner.payout(100)
        let monthly = try await owner(GiveToPot(id: pot, amount: cents(100), method: .card, monthly: true)).id
        let transfer = try await owner(SendTransfer(to: "treasurer", amount: cents(1))).id
        try await owner(RefundGift(id: world.treasurer(RecordGift(id: pot, amount: cents(5), method: .cash)).id))
        let refund = try #require(try await world.treasurer(ListOwedRefunds()).items.first).id
        let key = linkToken(try await world.treasurer(CreateClaimLink(id: refund)).link)
        let statement = try await world.treasurer(UploadStatement(file: world.statement([]))).id

        let anyone: [any APIOperation] = [
            ListSpending(id: pot), GetRefundClaim(id: refund, key: key), ReceiveStripeEvent(file: Data()),
            ClaimRefund(id: refund, key: key, account: World.payer, holder: "A payer"),
        ]
        let anyMember: [any APIOperation] = [
            SaveAccount(account: World.payer, holder: "Me"), GetSavedAccount(), UploadReceipt(file: onePixel),
            RequestPayout(amount: cents(1), purpose: "Mine"), ListMyPayouts(), ForgetAccount(), ExportWalletEntries(),
            CheckTransfer(to: "owner", amount: cents(1)), SendTransfer(to: "owner", amount: cents(1)),
        ]
        let owners: [any APIOperation] = [
            GetReceipt(id: receipt), CancelPayout(id: cancelled.id), GetTransfer(id: transfer),
            FinishPlayCheckout(id: monthly),
            StopMonthlyGift(id: monthly), RequestPayout(amount: cents(1), purpose: "Ours", pot: pot),
        ]
        let staff: [any APIOperation] = [
            GetPayout(id: batched.id), ListPayouts(), GetPayoutBatch(id: batch), ListPayoutBatches(), ListProviders(),
            ListPotEntries(id: pot), ExportPotEntries(id: pot), ListPotPeriods(from: day, through: day),
            ExportPotPeriods(from: day, through: day), ExportJournal(format: .csv), ListBitcoinKeys(),
        ]
        let operators: [any APIOperation] = [
            ReleasePayout(id: rejected.id), PayPayoutByHand(id: rejected.id), RejectPayout(id: rejected.id),
            CreateClaimLink(id: refund),
            DownloadPayoutBatch(id: batch), AllowBatchCopy(id: batch),
            UpdatePayoutBatch(id: batch, state: .sent), CheckProvider(name: .fio),
            ChooseStatementLayout(id: statement, layout: TableLayout()),
            SkipMissingBlocks(id: "none"), StopWatchingBitcoinKey(id: "none"),
        ]
        let batching: [any APIOperation] = [CreatePayoutBatch()]
        return [
            (operators, .operators), (anyone, .anyone), (anyMember, .anyMember), (owners, .owner), (staff, .staff),
            (batching, .operators),
        ]
    }

    private func socialSamples() async throws -> [([any APIOperation], Audience)] {
        let (wish, surprise) = try await (owner.wish(visibility: .public), owner.wish(for: "treasurer"))
        let comment = try await owner(PostComment(id: wish, text: "Mine")).id
        try await world.treasurer(AddFriend(username: "owner"))
        let notice = try #require(try await owner(ListNotifications()).items.first).id
        let token = linkToken(try await owner(CreateFriendLink()).link)
        // Written directly, so that there is no job to fetch it.
        let feed = ID<ShopFeed>("feed")
        try await world.dispatcher.database.write {
            try $0.execute("INSERT INTO shop_feeds VALUES (\(feed), 'none', 0, 0, 0, 0, NULL, NULL)")
        }
        let anyone: [any APIOperation] = [
            GetFriendLink(token: token), ListComments(id: wish), CreatePasskeyChallenge(),
            StartProviderSignIn(provider: "none"),
            SignInWithPasskey(credential: "", clientDataJSON: "", authenticatorData: "", signature: ""),
            FinishProviderSignIn(secret: "", state: "", code: ""),
        ]
        let anyMember: [any APIOperation] = [
            AddFriend(username: "owner"), AcceptFriendLink(token: token), HideFriend(username: "owner", isHidden: true),
            ListFriends(),
            RemoveFriend(username: "owner"), BlockMember(username: "owner"), UnblockMember(username: "owner"),
            CreateFriendLink(), GetFeed(),
            HideWish(id: wish, isHidden: true), GetHiddenFromFeed(), CopyWish(id: wish),
            PostComment(id: wish, text: "Hello"),
            ListNotifications(), CountUnreadNotifications(), ReadAllNotifications(), GetDeliverySettings(),
            ChooseDelivery(choices: []),
            AddPushDevice(service: .fcm, address: "x"), SuggestProducts(q: "k"), GetProduct(id: ID(wish.description)),
            ReadShopPage(link: "none"), ImportPicture(link: "none"), ListIdentities(),
            AddPasskey(clientDataJSON: "", attestationObject: ""),
            ExportMyData(), DeleteAccount(currentPassword: World.password),
        ]
        let owners: [any APIOperation] = [
            RevealSurprise(id: surprise), DeleteComment(id: wish, comment: comment), ReadNotification(id: notice),
            HideNotification(id: notice),
            RemoveIdentity(id: ID("none")), RemovePushDevice(id: ID("none")),
        ]
        return [
            ([RefreshShopFeed(id: feed), RemoveShopFeed(id: feed)], .operators), ([ListShopFeeds()], .staff),
            (anyone, .anyone),
            (anyMember, .anyMember), (owners, .owner), ([AddShopFeed(link: "none")], .operators),
        ]
    }

    private func cardSamples() async throws -> [([any APIOperation], Audience)] {
        let (partner, helper) = try await (world.member("partner"), world.member("helper"))
        let (club, doomed) = try await (owner.organisation(with: [helper]), owner.organisation())
        let inviter = try await partner.organisation(with: [owner])
        let shared = try await owner.organisation(with: [helper])
        try await owner(SetOrganisationOwner(id: shared, username: "helper", isOwner: true))
        let ailing = try await owner.organisation(with: [helper, partner])
        try await owner(SetOrganisationOwner(id: ailing, username: "helper", isOwner: true))
        let invited = try await partner.organisation()
        try await partner(InviteToOrganisation(id: invited, username: "owner"))
        try await partner(SetOrganisationOwner(id: inviter, username: "owner", isOwner: true))
        try await partner(SetJointRule(id: inviter, rule: JointRule(above: cents(0), otherOwners: 1)))
        try await partner(TopUpSandboxWallet(amount: cents(100), organisation: inviter))
        let payout = RequestPayout(
            amount: cents(1), purpose: "Oars", supplier: Supplier(name: "A yard", account: World.payer),
            organisation: inviter)
        let (agreed, rejected) = try await (partner.asked(payout).id, partner.asked(payout).id)
        let group = try await owner(CreateGroup(id: club, name: "Juniors")).id
        let wallet = Card.Funding(kind: .wallet)
        let (card, own) = try await (
            owner(CreateCard(label: "Club", funding: wallet, organisation: club)).id,
            owner(CreateCard(label: "Own", funding: wallet)).id
        )
        let request = CreateCard(label: "New", funding: wallet, issuer: .webhook)
        let (confirmed, refused) = try await (owner(request).id, owner(request).id)

        let anyMember: [any APIOperation] = [
            CreateOrganisation(name: "Mine"), ListOrganisations(), CreateCard(label: "Mine", funding: wallet),
            ListCards(), ListCardAuthorizations(),
        ]
        let owners: [any APIOperation] = [
            RenameOrganisation(id: club, name: "Ours"),
            FundOrganisation(id: club, amount: cents(5)),
            InviteToOrganisation(id: club, username: "partner"), JoinOrganisation(id: invited),
            SetOrganisationOwner(id: club, username: "helper", isOwner: true),
            SetOrganisationOwner(id: club, username: "helper", isOwner: false),
            SetJointRule(id: shared, rule: JointRule(above: cents(900), otherOwners: 1)), RemoveJointRule(id: doomed),
            RemoveFromOrganisation(id: club, username: "partner"),
            CreateGroup(id: club, name: "Masters"), CreateGroup(id: club, name: "Veterans", admin: "helper"),
            ReplaceAbsentOwner(id: ailing, username: "helper", successor: "partner"),
            KeepOwner(id: ailing, username: "helper"),
            UpdateGroup(id: group, name: "Young", admin: "helper"), DeleteGroup(id: group),
            DeleteOrganisation(id: doomed),
            ListProposals(id: inviter), GetProposal(id: agreed),
            AgreeToProposal(id: agreed), RejectProposal(id: rejected), GetWallet(organisation: club),
            ListWalletEntries(organisation: club),
            ExportWalletEntries(organisation: club), TopUpSandboxWallet(amount: cents(1), organisation: club),
            GetSavedAccount(organisation: club),
            SaveAccount(account: World.payer, holder: "Club", organisation: club),
            RequestPayout(amount: cents(1), purpose: "Ours", organisation: club),
            ListMyPayouts(organisation: club), ForgetAccount(organisation: club),
            CreatePot(kind: .campaign, title: "Ours", goal: cents(1), organisation: club),
            GetCard(id: own), ListCards(organisation: club), PlayCardMessage(id: "1", card: own, amount: cents(1)),
            SetCardState(id: own, isActive: false), SetCardState(id: own, isActive: true),
            AssignCard(id: card, holder: "helper"), CreateCard(label: "Ours", funding: wallet, organisation: club),
            SetCardControls(id: own, controls: CardControls(isFrozen: true)),
            SetCardControls(id: own, controls: CardControls()),
            GetOrganisationControls(id: club),
            SetOrganisationControls(id: club, controls: CardControls(isFrozen: true)),
            SetOrganisationControls(id: club, controls: CardControls()),
            TryCardControls(card: own, controls: CardControls()), GetCardAlerts(card: own),
            SetCardAlerts(organisation: club, alerts: CardAlerts()), ListCardAuthorizations(card: own),
            ExportCardAuthorizations(organisation: club),
            GetCardStatistics(card: own), RemoveCard(id: own),
        ]
        let operators: [any APIOperation] = [
            ConfirmCard(id: confirmed, issuer: .webhook, token: "t1", brand: "Visa", last4: "1234"),
            RefuseCard(id: refused),
        ]
        return [
            (
                [
                    ReceiveIssuerMessage(file: Data()), ReceiveStripeAuthorization(file: Data()),
                    StayOwner(token: "guess"),
                ], .anyone
            ),
            (anyMember, .anyMember), (owners, .owner),
            ([ListRequestedCards()], .staff), (operators, .operators),
        ]
    }

    private func approvalSamples() async throws -> [([any APIOperation], Audience)] {
        let (pending, phone) = (
            try await owner.asked(SendTransfer(to: "stranger", amount: cents(1))), try #require(owner.phone)
        )
        let decided = try await phone.decide(owner.asked(SendTransfer(to: "stranger", amount: cents(1))), .decline)
        let spare = try await owner.newPhone().id
        let started = try await owner(StartPairing(termsAccepted: true))
        let pairing = started.id
        let trusted = try await owner(TrustPayee(username: "stranger")).id
        _ = try await world.member("careless")

        let anyone: [any APIOperation] = [
            RequestAppCode(user: "careless@example.org"),
            ActivateApp(user: "careless@example.org", otp: "guess", pin: "1111", pinAgain: "1111"),
            SignInWithPIN(user: "careless@example.org", pin: "1111"),
            SignInWithFingerprint(user: "careless@example.org", token: "guess"), GetPairingOffer(token: "guess"),
            PairDevice(token: "guess", name: "Mine"),
            try phone.decision(.decline, on: decided),
        ]
        let anyMember: [any APIOperation] = [
            StartPairing(termsAccepted: true), ListDevices(), ListPendingApprovals(), GetProtection(), CreateGridCard(),
            RemoveGridCard(),
            TrustPayee(username: "owner"), CreateAppCode(), EnableFingerprint(),
            ChangePIN(pin: "1111", newPIN: "2222", pinAgain: "2222"), ListAppInstances(),
        ]
        let owners: [any APIOperation] = [
            GetPairing(id: pairing), ValidatePairing(id: pairing, code: "wrong"),
            RenewPairing(id: pairing, key: started.key),
            RemoveDevice(id: spare),
            GetApproval(id: pending.id), ConfirmApproval(id: pending.id, method: .signIn),
            RemindOfApproval(id: pending.id),
            RenewApproval(id: pending.id), WithdrawApproval(id: pending.id), GetEvidence(id: decided.id),
            DistrustPayee(id: trusted), BlockAppInstance(id: ID("none")),
        ]
        let operators: [any APIOperation] = [
            CreatePairingCode(username: "careless"), BlockMembersApps(username: "careless"),
            EndSubscription(username: "careless"),
            UpdateApprovalPolicy(smallPaymentsCount: 4),
        ]
        return [
            (anyone, .anyone), (anyMember, .anyMember), (owners, .owner), ([GetApprovalPolicy()], .staff),
            (operators, .operators),
        ]
    }

    private func otherSession(of member: Caller) async throws -> ID<Session> {
        try await world.guest(SignIn(email: member(GetMe()).email, password: World.password))
        return try #require(try await member(ListSessions()).items.first { !$0.isCurrent }).id
    }
}

/// A PNG.
let onePixel =
    Data(base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC")
    ?? Data()

extension OperationSamples {
    /// Operators' commands that neither make nor direct money or access.
    static let harmless: Set = [
        "UploadStatement", "ChooseStatementLayout", "DiscardStatement", "DismissReport", "RevokeInvitation", "RetryJob",
        "DiscardJob", "DeleteWebhook", "ResendWebhookEvents", "TestWebhook", "SendTestMail",
        "StartBackup", "ConfirmRecoveryKey",
        "AddShopFeed", "RefreshShopFeed", "RemoveShopFeed", "CheckProvider", "RefuseCard", "BlockMembersApps",
        "DecideJoinRequest", "UpdateSiteDetails", "UploadLogo", "RemoveLogo", "AnnotateBankLine", "DeleteRule",
        "CopyStatement", "CreateCategory", "UpdateCategory", "SetBudget", "AddContact", "UpdateContact",
        "MergeContacts", "EraseContact", "InviteContacts", "ImportPeople", "PreviewPeopleImport", "ConfirmPeopleImport",
        "CreateDues", "DeleteDues", "SetCharge", "RemindOfDues", "IssueReceipt", "ReissueReceipt",
        "IssueYearlyReceipts", "SetReceiptWording", "MarkDonations", "SkipMissingBlocks", "StopWatchingBitcoinKey",
    ]
}
