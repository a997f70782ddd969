import CollettaAPI
import Formats
import Foundation
import Kernel
import Synchronization

/// Fills a new sandbox with a fictional club's books and a month of its life, through the same operations as any client.
final class Demo: Sendable {
    private static let password = "row the fictional boat"

    static let instructions = """

        Everyone and everything in this demo is fictional. Sign in with the password "\(password)" as

            treasurer@example.org   the operator, who has the back office with its dues and books, and a club with cards
            coach@example.org       who runs two campaigns, and is admin of the club's juniors
            parent@example.org      who has money in the wallet, a club card, friends, and a surprise coming

        To try strong approval, open Profile > Approving payments > Pair a device, and paste the link of its last step
        into a private window, which plays the phone. Then send money from the wallet in the first window.

        """

    private static let firstDaysAgo = 32

    private final class Calendar: Sendable {
        let daysAgo = Atomic(Demo.firstDaysAgo)
    }

    let dispatcher: Dispatcher
    private let calendar: Calendar

    private init(dispatcher: Dispatcher, calendar: Calendar) {
        self.dispatcher = dispatcher
        self.calendar = calendar
    }

    /// Does nothing to a sandbox that has members.
    static func fill(_ folder: DataFolder, _ environment: Environment) async throws {
        let calendar = Calendar()
        var past = environment
        past.clock = { environment.clock().adding(days: -calendar.daysAgo.load(ordering: .relaxed)) }
        let dispatcher = try await folder.open(past, sandbox: true, readers: 1)
        defer { dispatcher.close() }
        guard try await dispatcher.send(ListMembers(limit: 1), .console).items.isEmpty else { return }
        try await Demo(dispatcher: dispatcher, calendar: calendar).play()
    }

    private func play() async throws {
        var account = try await dispatcher.send(GetSettings(), .console).bankAccount
        account.holder = "Fictional Riverside Club"
        account.openingBalance = euros(1200)
        let thisYear = try await today().adding(days: Self.firstDaysAgo).parts.year
        let startDate = try Day(year: thisYear - 1, month: 1, day: 1).orNotFound()
        account.startDate = startDate
        _ = try await dispatcher.send(UpdateSettings(name: "Riverside Club (demo)", bankAccount: account), .console)
        var members: [String: Call] = [:]
        for person in DemoContent.people { members[person.username] = try await join(person) }
        _ = try await dispatcher.send(UpdateMember(username: "treasurer", role: .operator), .console)
        try await dressSite()
        var regularPayments = try await keepBooks(from: startDate)

        let (club, cards) = try await foundClub(members)
        var pots: [(id: ID<Pot>, plan: DemoContent.Campaign)] = []
        for daysAgo in (0...30).reversed() {
            calendar.daysAgo.store(daysAgo, ordering: .relaxed)
            for plan in DemoContent.campaigns where plan.startedDaysAgo == daysAgo {
                pots.append((try await start(plan, as: members[plan.owner] ?? guest), plan))
            }
            for (index, pot) in pots.enumerated() where (daysAgo + index).isMultiple(of: pot.plan.daysBetweenGifts) {
                try await give(to: pot.id, turn: daysAgo * 5 + index * 3, members: members)
            }
            try await pay(with: cards, daysAgo: daysAgo)
            regularPayments = try await bookWhatIsDue(of: regularPayments)
            if daysAgo % 3 == 2 { try await book(dispatcher.send(GetSandboxStatement(), .console).content) }
        }
        for pot in pots {
            guard let news = pot.plan.news else { continue }
            let owner = members[pot.plan.owner] ?? guest
            let pictures = pot.plan.picture == "boat" ? [try await upload("oars", as: owner)] : []
            _ = try await dispatcher.send(PostUpdate(id: pot.id, text: news, pictures: pictures), owner)
            _ = try await dispatcher.send(AddBookmark(id: pot.id), members["parent"] ?? guest)
        }
        try await playWishes(members)
        try await claimExpenses(from: club, members)
        try await playMoneyInAndOut(members)
        try await bookTodaysLines()
        try await playBirthday(of: members["cox"] ?? guest)
    }

    private func join(_ person: DemoContent.Person) async throws -> Call {
        let signUp = SignUp(
            email: "\(person.username)@example.org", password: Self.password, username: person.username,
            name: person.name)
        let call = Call(credential: .token(try await dispatcher.send(signUp, guest).token))
        _ = try await dispatcher.send(UpdateProfile(bio: person.bio), call)
        _ = try await dispatcher.send(TopUpSandboxWallet(amount: euros(900)), call)
        return call
    }

    private func start(_ plan: DemoContent.Campaign, as owner: Call) async throws -> ID<Pot> {
        let (today, zone) = try await (today(), zone())
        let deadline = plan.daysLeft.map { today.adding(days: plan.startedDaysAgo + $0).end(in: zone) }
        let create = CreatePot(
            kind: .campaign, title: plan.title, description: plan.story + "\n\nThis campaign is fictional.",
            goal: euros(plan.goal),
            deadline: deadline, allOrNothing: plan.allOrNothing, pictures: [try await upload(plan.picture, as: owner)])
        return try await dispatcher.send(create, owner).id
    }

    private func give(to pot: ID<Pot>, turn: Int, members: [String: Call]) async throws {
        guard try await dispatcher.send(GetPot(id: pot), guest).takesGifts else { return }
        func pick<Value>(_ values: [Value]) -> Value { values[turn % values.count] }
        let isGuest = turn.isMultiple(of: 4)
        let gift = GiveToPot(
            id: pot, amount: euros(pick([10, 25, 50, 20, 15, 75, 30, 40, 5, 60, 25])),
            method: isGuest ? .bank : .wallet,
            anonymous: turn % 9 == 1, message: pick(DemoContent.messages), name: pick(DemoContent.guests))
        _ = try await dispatcher.send(gift, isGuest ? guest : members[pick(DemoContent.people).username] ?? guest)
    }

    /// Leaves the operator something to assign.
    private func bookTodaysLines() async throws {
        let day = try await today()
        let strays = [
            Movement(day: day, amount: euros(40), name: "Fictional Neighbour", text: "For the boat, good luck"),
            Movement(day: day, amount: euros(-3), name: "Fictional Bank", text: "Account fee"),
        ]
        let dues = try await collectDues()
        try await book(dues + strays, as: "DEMO")
    }

    /// Books them as one statement that ends today.
    func book(_ movements: [Movement], as id: String) async throws {
        let settings = try await dispatcher.send(GetSettings(), .console)
        let account = try IBAN(settings.bankAccount.iban).orNotFound()
        let opening = try await dispatcher.send(GetBooks(), .console).bank
        let day = try await today()
        var numbered = movements.sorted { $0.day < $1.day }
        for index in numbered.indices { numbered[index].bankID = "\(id)-\(index + 1)" }
        try await book(CamtWriter.statement(id: id, account: account, opening: opening, day: day, movements: numbered))
    }

    func book(_ file: Data) async throws {
        let upload = try await dispatcher.send(UploadStatement(file: file, fileName: "demo-statement.xml"), .console)
        _ = try await dispatcher.send(ConfirmStatement(id: upload.id), .console)
    }

    func today() async throws -> Day {
        try await dispatcher.send(GetInstallation(), guest).now.day(in: zone())
    }

    private func zone() async throws -> TimeZone {
        .known(try await dispatcher.send(GetInstallation(), guest).timeZone)
    }

    var guest: Call { Call(credential: .guest) }

    func euros(_ units: Int) -> Money { Money(minor: units * 100, currency: .euro) }
}
