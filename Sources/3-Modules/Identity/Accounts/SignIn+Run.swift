import CollettaAPI
import Kernel

extension SignIn: StagedCommand {
    package static let checksSecret = true
    package var clearance: Clearance { .signIn }

    package func prepare(on stage: Stage) async throws -> PasswordCheck {
        try await PasswordCheck(email: email, password: password, on: stage)
    }

    package func run(_ check: PasswordCheck, in context: WriteContext) throws -> Outcome<SignedIn> {
        guard try check.passes(in: context), let member = try context.members.find(email: check.email) else {
            return .refused(Problem(.wrongCredentials, "The e-mail address or the password is wrong."))
        }
        return try context.approvals.signIn(member)
    }
}

extension SignOut: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        let member = try context.member()
        try context.db.deleteSession(member.session, of: member.id)
        return Done()
    }
}

extension ListSessions: Query {
    package func run(in context: ReadContext) throws -> Page<Session> {
        let window = try window()
        return window.page(try context.db.sessions(of: context.member(), at: context.now, window), key: \.id)
    }
}

extension EndSession: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.deleteSession(id, of: context.member().id) else { throw Problem.notFound }
        return Done()
    }
}

extension EndOtherSessions: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        let member = try context.member()
        try context.db.endAccess(of: member.id, except: member.session)
        return Done()
    }
}

extension Problem {
    static let suspended = Problem(.suspended, "This account is suspended. Contact the people who run this site.")
}
