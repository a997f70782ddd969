import CollettaAPI
import Kernel
import Storage

/// A member's first opening is written down, so that their gift, its approval and its notices need no key.
extension OpenShareLink: StagedQuery {
    package func run(on stage: Stage) async throws -> Shared {
        var call = stage.call
        call.shareKey = key
        let keyed = Stage(dispatcher: stage.dispatcher, call: call, route: stage.route)

        let (shared, isNewHolder) = try await keyed.read { context in
            let subject = try context.shares.subject(of: key).orNotFound()
            let keyless = Viewer(id: context.actor.id, isStaff: false)
            let isHeld = try context.db.exists("SELECT 1 WHERE \(keyless.holdsLink(to: "\(subject)"))")
            return (try open(subject, in: context), context.actor.id != nil && !isHeld)
        }
        guard isNewHolder else { return shared }
        try await keyed.write { context in
            try context.shares.admit(context.member().id, to: context.shares.subject(of: key).orNotFound())
        }
        return shared
    }

    private func open(_ subject: String, in context: ReadContext) throws -> Shared {
        guard let list = try context.db.wishList(ID(subject)) else {
            return Shared(pot: try context.pots.presented(ID(subject)))
        }
        return Shared(list: try context.wishLists.presented(list))
    }
}

extension VoidShareLink: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Pot {
        let pot = try context.pots.own(id)
        try context.shares.void(of: id)
        if pot.needsShareLink { try context.shares.issue(for: id) }
        return try context.pots.presented(id)
    }
}
