import CollettaAPI
import Runtime
import Storage

extension Provider.Name: SQLConvertible {}

extension ListProviders: Query {
    func run(in context: ReadContext) throws -> Page<Provider> {
        Page(items: try Provider.Name.allCases.map(context.provider))
    }
}

extension CheckProvider: StagedCommand {
    typealias Prepared = Void

    func run(_: Void, in context: WriteContext) throws -> Outcome<Provider> {
        guard context.environment.has(name) else { throw Problem.providerMissing }
        if name == .fio, try context.nextFioRequest() > context.now {
            throw Problem(.wrongState, "Fio takes one request in 30 seconds. Try again in a moment.")
        }
        return .done(try context.provider(name))
    }

    func finish(_: Provider, on stage: Stage) async throws -> Provider {
        try await PollProvider(name: name).run(on: stage.dispatcher.ownStage)
        return try await stage.read { try $0.provider(name) }
    }
}

/// Asks a provider what is new, again and again. A failure is noted for the operator, and the next poll tries anew.
struct PollProvider: BackgroundJob {
    static let kind = "poll-provider"
    static let isDiscardable = false

    var name: Provider.Name

    func pauseSeconds(in environment: Environment) -> Int? {
        environment.has(name) ? [.fio: 300, .stripe: 60, .bitcoin: 30][name] : nil
    }

    func run(on stage: Stage) async throws {
        guard stage.environment.has(name), let poll = try await stage.write({ try $0.startPoll(of: name) }) else {
            return
        }
        do {
            let position =
                switch name {
                case .fio: try await stage.pollFio()
                case .stripe: try await stage.pollCards(poll)
                case .bitcoin: try await stage.pollBitcoin(poll)
                }
            try await stage.write {
                try $0.db.execute(
                    """
                    UPDATE provider_polls SET checked_at = \($0.now), position = \(position), error = NULL
                    WHERE name = \(name) AND turn = \(poll.turn)
                    """)
                if name != .fio { try $0.reconsiderOverduePots() }
            }
        } catch let error where !(error is CancellationError) {
            let text = ((error as? Problem)?.message.description ?? "\(error)").cut(toScalars: 500)
            stage.environment.log(.warning, "poll failed", ["provider": name.rawValue, "error": text])
            try await stage.write {
                try $0.db.execute("UPDATE provider_polls SET error = \(text) WHERE name = \(name)")
            }
        }
    }
}

struct Poll: Sendable {
    var name: Provider.Name
    /// Rises with each poll, so that one that was overtaken can tell.
    var turn: Int
    /// Where the last one ended.
    var position: String?
}

extension WriteContext {
    /// Nil before the installation is set up, or if it is too soon to ask.
    func startPoll(of name: Provider.Name) throws -> Poll? {
        guard installation.isSetUp, try name != .fio || nextFioRequest() <= now else { return nil }
        return try db.first(
            """
            INSERT INTO provider_polls (name, turn, asked_at) VALUES (\(name), 1, \(now))
            ON CONFLICT (name) DO UPDATE SET turn = provider_polls.turn + 1, asked_at = excluded.asked_at
            RETURNING turn, position
            """
        ) { try Poll(name: name, turn: $0.next(), position: $0.next()) }
    }

    func isLatest(_ poll: Poll) throws -> Bool {
        try db.exists("SELECT 1 FROM provider_polls WHERE name = \(poll.name) AND turn = \(poll.turn)")
    }

    func schedulePolls() throws {
        for name in Provider.Name.allCases where try environment.has(name) && !db.hasJob(PollProvider(name: name)) {
            try enqueue(PollProvider(name: name))
        }
    }
}

extension Context {
    func provider(_ name: Provider.Name) throws -> Provider {
        let isSetUp = environment.has(name)
        return try db.first("SELECT checked_at, error FROM provider_polls WHERE name = \(name) AND 1 = \(isSetUp)") {
            try Provider(name: name, isSetUp: isSetUp, checkedAt: $0.next(), error: $0.next())
        } ?? Provider(name: name, isSetUp: isSetUp)
    }

    /// Whether a gift by card or in bitcoin may have been paid in time, and not be credited yet.
    func awaitsProvider(for pot: ID<Pot>, by deadline: Timestamp) throws -> Bool {
        func isUnheard(_ name: Provider.Name) throws -> Bool {
            try provider(name).checkedAt.map { $0 < deadline } ?? true
        }
        if environment.has(.stripe), try db.hasPendingOrder(in: "card_orders", to: pot),
            try isUnheard(.stripe) || db.hasJob(kind: SyncCard.kind)
        {
            return true
        }
        guard environment.has(.bitcoin) else { return false }
        return try (db.hasPendingOrder(in: "bitcoin_orders", to: pot) && isUnheard(.bitcoin))
            || db.exists(
                """
                SELECT 1 FROM bitcoin_orders JOIN bitcoin_outputs ON order_id = gift_id
                WHERE pot_id = \(pot) AND is_credited = 0 AND confirmations >= 0 AND seen_at < \(deadline)
                """)
    }

    /// Outside services keep the real time, which a sandbox's clock may be ahead of.
    func ownTime(of outside: Timestamp) -> Timestamp {
        min(now, outside.adding(seconds: installation.clockOffsetSeconds))
    }
}

extension Environment {
    func has(_ provider: Provider.Name) -> Bool {
        switch provider {
        case .fio: fio != nil
        case .stripe: cards != nil
        case .bitcoin: bitcoin != nil
        }
    }
}

extension Problem {
    static let providerMissing = Problem(.wrongState, "This provider is not set up.")
}
