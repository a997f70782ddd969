import CollettaAPI
import Kernel

extension DeleteAccount: StagedCommand {
    package static let checksSecret = true
    package var clearance: Clearance { .member(request) }

    package func prepare(on stage: Stage) async throws -> PasswordCheck {
        // Otherwise a notification could follow the erasure.
        try await stage.events.catchUp()
        return try await PasswordCheck(ofCaller: currentPassword, on: stage)
    }

    package func run(_ check: PasswordCheck, in context: WriteContext) throws -> Outcome<Done> {
        guard try check.passes(in: context) else { return .refused(.wrongPassword) }
        let me = try context.members.find(context.member().id)
        for data in context.registry.memberData {
            try data.requireErasable(me, context)
        }
        for data in context.registry.memberData.reversed() {
            try data.erase(me, context)
        }
        if me.isEmailVerified { try context.mail.send(.accountDeleted, to: me) }
        return .done(Done())
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .credential, action: Message("Delete your account")).withSecretResult
    }
}
