import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension ClosePot: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Pot {
        var pot = try context.pots.own(id)
        guard pot.state == .open else { throw Problem.potEnded }
        try context.pots.end(&pot, as: .closed)
        return try context.pots.presented(id)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try context.pots.jointStep(of: self, in: id) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.pots.visible(id).terms.allOrNothing
            ? context.pots.refundRequest(Message("Close and refund"), of: id, need: .step(.refund)) : nil
    }
}

extension DeletePot: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Done {
        var pot = try context.pots.visible(id)
        // A revealed surprise bears its recipient's name, so they may delete it too.
        if pot.recipient != context.actor.id { pot = try context.pots.own(id) }
        try context.pots.erase(&pot)
        return Done()
    }

    func jointStep(in context: WriteContext) throws -> JointStep? { try context.pots.jointStep(of: self, in: id) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.pots.refundRequest(Message("Delete and refund"), of: id, need: .step(.refund))
    }
}
