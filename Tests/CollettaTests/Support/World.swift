import CollettaAPI
import Cryptography
import Formats
import Foundation
import Networking
import Providers
import Runtime
import Schema
import Storage
import Synchronization
import Testing

@testable import Identity
@testable import Kernel
@testable import Server

/// A real installation on a real database, with a clock that stands still until it is moved.
final class World: Sendable {
    static let password = "plain tulip orbit"
    static let iban = "DE89370400440532013000"
    /// A Monday morning in Berlin.
    static let start = Timestamp(millisecondsSince1970: 1_799_053_200_000)

    final class Surroundings: Mailer {
        let now = Mutex(World.start)
        let mail = Mutex<[MailMessage]>([])

        func send(_ message: MailMessage) { mail.withLock { $0.append(message) } }
    }

    let dispatcher: Dispatcher
    let surroundings: Surroundings
    let receivers = Receivers()
    /// The operator.
    let treasurer: Caller

    /// Runs a scenario, and then checks that the books hold.
    static func run(
        _ backend: Backend, live: Bool = false, openingBalance: Int = 0, verifies: Bool = true,
        modules: [Module] = Module.all, outside: @Sendable (inout Environment) -> Void = { _ in },
        _ scenario: (World) async throws -> Void
    ) async throws {
        try await withFolder { folder in
            let world = try await World(
                backend, folder: folder, live: live, openingBalance: openingBalance, modules: modules, outside: outside)
            defer { world.dispatcher.close() }
            try await scenario(world)
            if verifies { try await world.verify() }
        }
    }

    private init(
        _ backend: Backend, folder: URL, live: Bool, openingBalance: Int, modules: [Module],
        outside: (inout Environment) -> Void
    )
        async throws
    {
        let surroundings = Surroundings()
        var environment = Environment(
            publicURL: "https://give.example.org", secretKey: try #require(SecretKey(Randomness.system.token())),
            files: FolderStore(folder: folder), resizer: VipsResizer(), fetcher: PublicWeb(client: HTTPClient()),
            webhookSender: receivers,
            mailer: surroundings, log: Log(from: .warning),
            requestsPerMinute: 1_000_000, passwords: PasswordHasher(memoryBytes: 8192, passes: 1),
            clock: { surroundings.now.withLock { $0 } })
        outside(&environment)
        let database = try Database(backend.migratedLocation(in: folder), migrations: migrations, readers: 2)
        dispatcher = try await Dispatcher(
            database: database, registry: Registry(modules, gatekeeper: IdentityGatekeeper()), environment: environment,
            sandbox: !live)
        self.surroundings = surroundings
        try await dispatcher.prepareToServe()

        let guest = Caller(dispatcher: dispatcher, call: Call(credential: .guest))
        let token = linkToken(try await dispatcher.firstOperatorLink())
        let account = BankAccount(
            iban: Self.iban, holder: "Example Club", startDate: Day("2027-01-01"), openingBalance: cents(openingBalance)
        )
        let email = "treasurer@example.org"
        let signedIn =
            live
            ? try await guest(
                SetUpInstallation(
                    token: token, installationName: "Example Club", currency: .euro, timeZone: "Europe/Berlin",
                    bankAccount: account,
                    email: email, password: Self.password, username: "treasurer", name: "Treasurer"))
            : try await guest(
                SignUp(
                    email: email, password: Self.password, username: "treasurer", name: "Treasurer", invitation: token))
        treasurer = guest.using(signedIn.token)
        // Scenarios that are about approval pair a device, or switch this on again.
        if live { _ = try await dispatcher.send(UpdateApprovalPolicy(asksEveryone: false), Call(credential: .console)) }
        try await treasurer(UpdateSettings(bankAccount: account))
    }

    var guest: Caller { Caller(dispatcher: dispatcher, call: Call(credential: .guest)) }
    var now: Timestamp { surroundings.now.withLock { $0 } }
    var today: Day { now.day(in: TimeZone(identifier: "Europe/Berlin") ?? .gmt) }

    func member(_ username: String, name: String? = nil, wallet: Int = 0) async throws -> Caller {
        let invitation = linkToken(try await treasurer(CreateInvitation(email: "\(username)@example.org")).link)
        let signedIn = try await guest(
            SignUp(
                email: "\(username)@example.org", password: Self.password, username: username, name: name ?? username,
                invitation: invitation))
        let member = guest.using(signedIn.token)
        if wallet > 0 { try await member(TopUpSandboxWallet(amount: cents(wallet))) }
        return member
    }

    func pass(days: Int = 0, seconds: Int = 0) async {
        surroundings.now.withLock { $0 = $0.adding(days: days).adding(seconds: seconds) }
        await dispatcher.runDueJobs()
        await dispatcher.runWorkers()
    }

    func mail(to address: String) async -> [MailMessage] {
        await dispatcher.runDueJobs()
        return surroundings.mail.withLock { $0.filter { $0.recipient == address } }
    }

    func verify(sourceLocation: SourceLocation = #_sourceLocation) async throws {
        #expect(
            try await dispatcher.send(VerifyBooks(), Call(credential: .console)).faults == [],
            sourceLocation: sourceLocation)
    }

    func raised(_ pot: ID<Pot>) async throws -> Int { try await treasurer(GetPot(id: pot)).raised.minor }
    func books() async throws -> Books { try await treasurer(GetBooks()) }

    /// With the policy of a live installation: everyone is asked, and money waits.
    func askEveryone() async throws {
        _ = try await dispatcher.send(UpdateApprovalPolicy(asksEveryone: true), Call(credential: .console))
    }

    func signIn(_ username: String, password: String = World.password) async throws -> Caller {
        guest.using(try await guest(SignIn(email: "\(username)@example.org", password: password)).token)
    }
}

/// Someone who sends operations: `try await anna(GetMe())`.
struct Caller: Sendable {
    let dispatcher: Dispatcher
    var call: Call
    /// Accepts whatever this caller asks for.
    var phone: Phone? { phones.withLock { $0[call.credential.token ?? ""] } }

    @discardableResult
    func callAsFunction<Operation: APIOperation>(_ operation: Operation, key: String? = nil) async throws
        -> Operation.Output
    {
        var call = call
        call.idempotencyKey = key
        do {
            return try await dispatcher.send(operation, call)
        } catch let problem as Problem {
            guard let approval = problem.approval, let phone else { throw problem }
            try await phone.decide(approval, .accept)
            return try await result(of: approval)
        }
    }

    /// The problem that an operation is refused with, or nil if it runs.
    func problem(_ operation: some APIOperation, key: String? = nil) async -> Problem? {
        do {
            try await self(operation, key: key)
            return nil
        } catch {
            return error as? Problem
        }
    }

    func refusal(_ operation: some APIOperation, key: String? = nil) async -> ProblemCode? {
        await problem(operation, key: key)?.code
    }

    func using(_ token: String) -> Caller { Caller(dispatcher: dispatcher, call: Call(credential: .token(token))) }
    /// With the key of a share link in every call.
    func holding(_ shareLink: String?) -> Caller {
        var holder = self
        holder.call.shareKey = linkToken(shareLink)
        return holder
    }

    func sees(_ pot: ID<Pot>) async -> Bool { await refusal(GetPot(id: pot)) == nil }

    func balance() async throws -> Int { try await self(GetMe()).balance.minor }
    func karma() async throws -> Int { try await self(GetMe()).karma }

    func campaign(
        _ title: String = "A new boat", goal: Int = 50_000, deadline: Timestamp? = nil, allOrNothing: Bool = false,
        visibility: Pot.Visibility = .public
    ) async throws -> ID<Pot> {
        try await self(
            CreatePot(
                kind: .campaign, title: title, goal: cents(goal), deadline: deadline, allOrNothing: allOrNothing,
                visibility: visibility)
        ).id
    }

    func wish(
        _ title: String = "A kite", goal: Int = 1000, deadline: Timestamp? = nil, visibility: Pot.Visibility = .link,
        for target: String? = nil,
        revealAt: Timestamp? = nil
    ) async throws -> ID<Pot> {
        try await self(
            CreatePot(
                kind: .wish, title: title, goal: cents(goal), deadline: deadline, visibility: visibility,
                surpriseFor: target, revealAt: revealAt)
        ).id
    }

    func organisation(with members: [Caller] = []) async throws -> ID<Organisation> {
        let id = try await self(CreateOrganisation(name: "A club")).id
        for member in members {
            try await self(InviteToOrganisation(id: id, username: member(GetMe()).username))
            try await member(JoinOrganisation(id: id))
        }
        return id
    }

    func befriend(_ other: Caller) async throws {
        try await self(AddFriend(username: other(GetMe()).username))
        try await other(AddFriend(username: self(GetMe()).username))
    }

    /// Oldest first.
    func notices() async throws -> [Notice.Kind] {
        try await self(ListNotifications(limit: 100)).items.map(\.kind).reversed()
    }

    func lastNotice() async throws -> String {
        try #require(try await self(ListNotifications(limit: 1)).items.first).text
    }

    @discardableResult
    func give(_ minor: Int, to pot: ID<Pot>, by method: GiveToPot.Method = .wallet, anonymous: Bool = false)
        async throws -> Gift
    {
        try await self(GiveToPot(id: pot, amount: cents(minor), method: method, anonymous: anonymous))
    }
}

func cents(_ minor: Int) -> Money { Money(minor: minor, currency: .euro) }

/// The secret at the end of the first link in a text.
func linkToken(_ text: String?) -> String {
    text?.firstMatch(of: /\?[a-z]+=([A-Za-z0-9_\-]+)/).map { String($0.1) } ?? ""
}

extension Gift {
    var reference: String { bank?.reference ?? "" }
}

/// As an installation is until someone sets up a mail server.
@Sendable func withoutMail(_ environment: inout Environment) {
    environment.mailer = nil
}
