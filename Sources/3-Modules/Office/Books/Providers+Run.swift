import Banking
import CollettaAPI
import Foundation
import Giving
import Kernel
import Rails
import Spending
import Storage

extension ListProviders: Query {
    package func run(in context: ReadContext) throws -> Page<Provider> {
        Page(items: try Provider.Name.allCases.map { try Provider($0, in: context).withMoney(in: context) })
    }
}

extension CheckProvider: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "It only brings forward what would happen anyway.") }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Provider> {
        guard let polling = context.polls.providers.first(where: { $0.name == name.rawValue }) else {
            throw Problem.providerMissing
        }
        guard try context.polls.nextRequest(of: polling) <= context.now else {
            throw Problem(.wrongState, "Fio takes one request in 30 seconds. Try again in a moment.")
        }
        return .done(try Provider(name, in: context))
    }

    package func finish(_: Provider, on stage: Stage) async throws -> Provider {
        try await PollProvider(name: name.rawValue).runToTheEnd(on: stage.dispatcher.ownStage)
        return try await stage.read { try Provider(name, in: $0).withMoney(in: $0) }
    }
}

extension Provider {
    init(_ name: Name, in context: Context<some Reading>) throws {
        self.init(name: name, isSetUp: context.polls.providers.contains { $0.name == name.rawValue })
        guard isSetUp else { return }
        let state = try context.polls.state(of: name.rawValue)
        checkedAt = state.checkedAt
        error = state.error
    }

    fileprivate func withMoney(in context: ReadContext) throws -> Provider {
        guard name == .stripe, isSetUp else { return self }
        let stripe = context.stripeBalance
        let held = try stripe.heldRefunds()
        var shown = self
        shown.balances = try stripe.compared(isBookingCards: context.db.hasJob(kind: SyncIssuing.kind))
        shown.heldRefunds = held?.total
        shown.topUp = held?.topUp
        shown.unbooked = try stripe.unbooked()
        return shown
    }
}
