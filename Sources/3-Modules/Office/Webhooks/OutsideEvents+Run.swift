import Banking
import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

extension [Part] {
    static let outsideEvents: [Part] = [
        .follower(of: GiftPaid.self) { event, context in
            try context.outsideEvents.tell(.giftPaid, about: event.gift, pot: event.pot, minor: event.minor)
        },
        .follower(of: GiftRefunded.self) { event, context in
            // A payment that was turned away never counted, and nobody else has seen it.
            guard try context.db.gift(event.gift).position != nil else { return }
            try context.outsideEvents.tell(.giftRefunded, about: event.gift, pot: event.pot, minor: event.minor)
        },
        .follower(of: GiftTakenBack.self) { event, context in
            try context.outsideEvents.tell(.giftRefunded, about: event.gift, pot: event.pot, minor: event.minor)
        },
        .follower(of: GiftAmended.self) { event, context in
            try context.outsideEvents.tell(.giftAmended, about: event.gift, pot: context.db.gift(event.gift).pot)
        },
        .follower(of: PotCreated.self) { event, context in
            try context.outsideEvents.tell(.potCreated, about: event.pot, pot: event.pot)
        },
        .follower(of: PotEnded.self) { event, context in
            try context.outsideEvents.tell(.potEnded, about: event.pot, pot: event.pot, minor: event.raised)
        },
        // After the commit, nothing would show whether it had been public.
        .reaction(to: PotRemoved.self) { event, context in
            try context.outsideEvents.tell(.potRemoved, about: event.pot, pot: event.pot)
        },
        .reaction(to: PotAudienceChanging.self) { event, context in
            try context.enqueue(TellOfNewAudience(pot: event.pot, wasTold: context.outsideEvents.isTold(of: event.pot)))
        },
        .follower(of: UpdatePosted.self) { event, context in
            try context.outsideEvents.tell(.updatePosted, about: event.update, pot: event.pot)
        },
        .follower(of: PayoutPaid.self) { event, context in
            try context.outsideEvents.tell(.payoutPaid, about: event.payout, minor: event.minor)
        },
        .follower(of: PayoutFailed.self) { event, context in
            try context.outsideEvents.tell(.payoutFailed, about: event.payout, minor: event.minor)
        },
        .follower(of: MemberJoined.self) { event, context in
            try context.outsideEvents.tell(.memberJoined, about: event.member)
        },
    ]
}

/// To other software, a pot that becomes public is new, and one that becomes private is gone.
struct TellOfNewAudience: DatabaseJob {
    static let kind = "tell-of-new-audience"

    var pot: ID<Pot>
    var wasTold: Bool

    func run(in context: WriteContext) throws {
        guard try context.outsideEvents.isTold(of: pot) != wasTold else { return }
        try context.outsideEvents.announce(wasTold ? .potRemoved : .potCreated, about: pot, pot: pot)
    }
}

extension ListEvents: StagedQuery {
    package func run(on stage: Stage) async throws -> Page<WebhookEvent> {
        try await stage.events.read { context in
            let window = try window()
            let after = try window.cursor.map { try number(ofEvent: $0, in: context) } ?? 0
            let events: [OutsideEventRecord] = try context.db.records(
                where: "number > \(after) AND kind <> \(EventKind.test) ORDER BY number \(window.limit)")
            return try window.page(events, key: \.id, item: context.outsideEvents.presented)
        }
    }

    /// A restore hands out numbers again, so the cursor is an id.
    private func number(ofEvent id: String, in context: ReadContext) throws -> Int {
        guard let number: Int = try context.db.value("SELECT number FROM outside_events WHERE id = \(id)") else {
            throw Problem.invalid(
                "cursor", "This event is no longer known, so some may have been missed. Start again without a cursor.")
        }
        return number
    }
}
