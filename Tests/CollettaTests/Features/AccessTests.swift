import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Features

/// Walks the operation table. Who each operation is for is written down here, apart from its route.
@Suite(.serialized) struct AccessTests {
    private enum Audience {
        case anyone, anyMember
        /// Only the member whose thing it names.
        case owner
        case staff, operators
    }

    /// What samples meet after the door, for lack of a real token, subject or outside service.
    private static let laterRefusals: [ProblemCode: [String]] = [
        .invalidLink: ["SetUpInstallation", "ResetPassword", "VerifyEmail", "CheckLink"],
        .notFound: ["RetryJob", "DiscardJob", "RemoveIdentity", "RemovePushDevice"],
        .wrongCredentials: ["AddPasskey", "SignInWithPasskey", "FinishProviderSignIn"],
        .invalidInput: ["StartProviderSignIn", "AddPushDevice", "ReadShopPage", "ImportPicture", "AddShopFeed"],
        .wrongState: ["DeleteAccount"],
    ]

    private typealias Sample = (operation: any APIOperation, audience: Audience)

    @Test(arguments: Backend.all)
    func `every operation refuses a guest, a stranger and an auditor unless it is meant for them`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (owner, stranger) = (
                try await world.member("owner", wallet: 9000), try await world.member("stranger", wallet: 9000)
            )
            let auditor = try await world.member("auditor")
            try await world.treasurer(UpdateMember(username: "auditor", role: .auditor))
            let samples = try await samples(world, owner: owner)
            #expect(Set(samples.map { "\(type(of: $0.operation))" }) == Set(operationTable.map { "\($0)" }))

            let forged = world.guest.using("not-a-token")
            let auditedBefore = try await world.treasurer(ListAuditRecords(limit: 1)).next
            for (operation, audience) in samples {
                let name = Comment(rawValue: "\(type(of: operation))")
                #expect(await forged.refusal(operation) == .notSignedIn, name)
                guard audience != .anyone else { continue }
                #expect([.notSignedIn, .notFound].contains(await world.guest.refusal(operation)), name)
                guard audience != .anyMember else { continue }
                #expect([.forbidden, .notFound].contains(await stranger.refusal(operation)), name)
                guard audience != .staff else { continue }
                #expect([.forbidden, .notFound].contains(await auditor.refusal(operation)), name)
            }
            #expect(
                try await world.treasurer(ListAuditRecords(limit: 1)).next == auditedBefore,
                "A refusal changed something")

            // The samples are sound: their rightful callers get past the door.
            for (operation, audience) in samples {
                let rightful: Caller =
                    switch audience {
                    case .anyone: world.guest
                    case .anyMember: stranger
                    case .owner: owner
                    case .staff: auditor
                    case .operators: world.treasurer
                    }
                let refusal = await rightful.refusal(operation)
                let name = "\(type(of: operation))"
                #expect(refusal == Self.laterRefusals.first { $1.contains(name) }?.key, "\(name)")
            }
        }
    }

    @Test func `every operation of the API is in the table`() throws {
        let sources = URL(filePath: #filePath).appending(path: "../../../../Sources/CollettaAPI").standardized
        let declared = try FileManager.default.subpathsOfDirectory(atPath: sources.path).filter {
            $0.hasSuffix(".swift")
        }.flatMap {
            try String(contentsOf: sources.appending(path: $0), encoding: .utf8).matches(
                of: /struct (\w+): \w+Operation/
            ).map { String($0.1) }
        }
        #expect(declared.sorted() == operationTable.map { "\($0)" }.sorted())
    }

    @Test func `a live installation has no sandbox operations`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let operations: [any APIOperation] = [
                TopUpSandboxWallet(amount: cents(1)), AdvanceSandboxClock(advanceSeconds: 1), ListSandboxOutbox(),
                GetSandboxStatement(),
            ]
            #expect(operations.count == operationTable.count { $0.route.path.hasPrefix("/v1/sandbox/") })
            for operation in operations { #expect(await world.treasurer.refusal(operation) == .notFound) }
        }
    }

    private func samples(_ world: World, owner: Caller) async throws -> [Sample] {
        let (pot, doomed, password) = (try await owner.campaign(), try await owner.campaign(), World.password)
        let (gift, pledge) = (try await owner.give(500, to: pot), try await owner.give(500, to: pot, by: .bank))
        let update = try await owner(PostUpdate(id: pot, text: "News")).id
        let (unusedPicture, otherSession) = (
            try await owner(UploadPicture(file: onePixel)).id, try await otherSession(of: owner, world)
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
        try await world.book(world.line(700, "something else"))
        let doubtful = try await world.lastLine().id
        let file = try await world.statement([])
        let (preview, unwanted) = try await (
            world.treasurer(UploadStatement(file: file)).id, world.treasurer(UploadStatement(file: file)).id
        )
        let account = try await world.treasurer(GetSettings()).bankAccount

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
            GetMe(), UpdateProfile(bio: "Hello"), ChangePhone(), SearchPeople(q: "ow"), ListSessions(),
            EndOtherSessions(),
            ChangeEmail(email: "other@example.org", currentPassword: password), RequestEmailVerification(),
            ChangePassword(currentPassword: password, newPassword: password + "2"), UploadPicture(file: onePixel),
            CreatePot(kind: .campaign, title: "Mine", goal: cents(1)), AddBookmark(id: pot), RemoveBookmark(id: pot),
            ListBookmarks(),
            GiveToPot(id: pot, amount: cents(1), method: .wallet), ListMyGifts(), GetYearlyReceipt(year: 2027),
            GetWallet(),
            ListWalletEntries(), TopUpSandboxWallet(amount: cents(1)), AdvanceSandboxClock(advanceSeconds: 1),
            ListSandboxOutbox(), SignOut(),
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
            GetSandboxStatement(),
        ]
        let operators: [any APIOperation] = [
            UpdateSettings(name: "Ours"), CreateInvitation(), RevokeInvitation(id: invitation),
            UpdateMember(username: "stranger", role: .operator),
            CreateMemberLink(username: "owner", purpose: .passwordReset), DismissReport(id: report),
            RecordGift(id: pot, amount: cents(1), method: .cash), PayRefundInCash(id: refund),
            VoidRecordedGift(id: mistake),
            UploadStatement(file: file),
            ConfirmStatement(id: preview), DiscardStatement(id: unwanted),
            AssignBankLine(id: line.id, destination: Destination(kind: .ownMoney)),
            ReverseAssignment(id: line.assignments[0].id), DecideDoubtfulLine(id: doubtful, isDuplicate: true),
            RetryJob(id: ID("none")),
            DiscardJob(id: ID("none")), TakeDownPot(id: pot),
        ]
        let groups: [([any APIOperation], Audience)] = [
            (anyone, .anyone), (anyMember, .anyMember), (owners, .owner), (staff, .staff), (operators, .operators),
        ]
        return try await (socialSamples(world, owner: owner) + groups).flatMap { operations, audience in
            operations.map { ($0, audience) }
        }
    }

    private func socialSamples(_ world: World, owner: Caller) async throws -> [([any APIOperation], Audience)] {
        let (wish, surprise) = try await (owner.wish(visibility: .public), owner.wish(for: "treasurer"))
        let comment = try await owner(PostComment(id: wish, text: "Mine")).id
        try await world.treasurer(AddFriend(username: "owner"))
        let notice = try #require(try await owner(ListNotifications()).items.first).id
        let token = linkToken(try await owner(CreateFriendLink()).link)
        // Written directly, so that there is no job to fetch it.
        let feed = ID<ShopFeed>("feed")
        _ = try await world.dispatcher.database.write {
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

    private func otherSession(of member: Caller, _ world: World) async throws -> ID<Session> {
        try await world.guest(SignIn(email: member(GetMe()).email, password: World.password))
        return try #require(try await member(ListSessions()).items.first { !$0.isCurrent }).id
    }
}

/// A PNG.
let onePixel =
    Data(base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC")
    ?? Data()
