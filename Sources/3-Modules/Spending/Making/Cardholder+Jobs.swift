import CollettaAPI
import Kernel
import Storage

/// Gives Stripe a cardholder's changed details, or reads what Stripe has changed.
struct SyncCardholder: BackgroundJob {
    static let kind = "sync-cardholder"
    static let isDiscardable = false
    static let queue = JobQueue.cards

    var member: ID<Member>

    func run(on stage: Stage) async throws {
        let sync = try CardSync(stage: stage)
        guard let token = try await sync.cardholder(member) else { return }
        let maker = sync.maker
        let there = try await stage.callOut { try maker.cardholder(token) }
        try await stage.write { [member] context in
            guard var record = try context.db.cardholder(member), record.state == .accepted else { return }
            record.note = there.disabledReason
            try context.db.save(record)
            // What kept Stripe from activating their cards may be over.
            try context.madeCards.follow("holder_id = \(member) AND state = 'active'")
        }
    }
}

extension CardSync {
    /// Stripe's id of the member, once it has their details. Nil until the member gives some that it accepts.
    func cardholder(_ member: ID<Member>) async throws -> String? {
        let stored = try await stage.write { context in
            guard var record = try context.db.cardholder(member) else { return CardholderRecord?.none }
            if record.state == .saved, record.token == nil {
                record.state = .sending
                try context.db.save(record)
            }
            return record
        }
        guard let sent = stored, sent.state == .saved || sent.state == .sending else { return stored?.token }
        let answer = try await attempt { maker -> IssuerCardholder in
            // One that is found may have older details, as after a backup was restored.
            let token = try sent.token ?? maker.findCardholder(sent.details)?.token
            if let token { return try maker.updateCardholder(token, to: sent.details) }
            return try maker.makeCardholder(sent.details, attempt: sent.revision)
        }
        return try await stage.write { context in
            guard var record = try context.db.cardholder(member) else { return nil }
            guard record.revision == sent.revision else { return record.token }
            switch answer {
            case .success(let there):
                record.state = .accepted
                record.token = there.token
                record.note = there.disabledReason
            case .failure(let refusal):
                guard record.state == sent.state else { return record.token }
                record.state = .refused
                record.note = refusal.reason
                try context.publish(CardholderWanted(holder: member))
            }
            try context.db.save(record)
            return record.token
        }
    }
}
