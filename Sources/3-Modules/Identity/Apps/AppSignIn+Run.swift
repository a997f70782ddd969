import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

extension SignInWithPIN: StagedCommand {
    package static let checksSecret = true
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "The app was approved when it was activated.") }

    /// An earlier reply would tell a suspended app which PIN is right.
    package func admit(in context: ReadContext) throws { _ = try context.apps.find(instance, of: user) }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<SignedIn> {
        var (app, member) = try context.apps.find(instance, of: user)
        if let refusal = try context.apps.check(pin: pin, of: &app) { return .refused(refusal) }
        return .done(try context.apps.startSession(of: member, in: app))
    }
}

extension SignInWithFingerprint: Command {
    package var clearance: Clearance { .none(because: "The app was approved when it was activated.") }

    package func run(in context: WriteContext) throws -> SignedIn {
        let (app, member) = try context.apps.find(instance, of: user)
        guard app.fingerprintHash == digest(token) else { throw Problem.notRecognised }
        return try context.apps.startSession(of: member, in: app)
    }
}

extension EnableFingerprint: Command {
    package var clearance: Clearance {
        .none(because: "Its token works only with the secret of an app that was approved.")
    }

    /// The token works only with the instance's secret, so a stolen sign-in gains nothing by it.
    package func run(in context: WriteContext) throws -> FingerprintToken {
        var app = try context.apps.calling()
        let token = context.environment.randomness.token()
        app.fingerprintHash = digest(token)
        try context.db.save(app)
        return FingerprintToken(token: token)
    }
}

extension ChangePIN: StagedCommand {
    package static let checksSecret = true
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "It takes the present PIN.") }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Done> {
        var app = try context.apps.calling()
        let new = try Input.pin(newPIN, again: pinAgain, "newPIN")
        if let refusal = try context.apps.check(pin: pin, of: &app) { return .refused(refusal) }
        app.pinHash = context.apps.hash(pin: new, of: app.id)
        // Whoever knew the old PIN may have got a fingerprint token or a sign-in with it.
        app.fingerprintHash = nil
        try context.db.save(app)
        try context.db.execute(
            "DELETE FROM sessions WHERE member_id = \(app.member) AND app_id = \(app.id) AND id <> \(context.member().session)"
        )
        return .done(Done())
    }
}

extension ListAppInstances: Query {
    package func run(in context: ReadContext) throws -> Page<AppInstance> {
        Page(
            items: try context.db.apps(where: "member_id = \(context.member().id)").map {
                AppInstance(
                    id: $0.id, name: $0.name, state: $0.state, hasFingerprint: $0.fingerprintHash != nil,
                    createdAt: $0.createdAt, lastUsedAt: $0.usedAt)
            })
    }
}

extension BlockAppInstance: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.apps.block(where: "member_id = \(context.member().id) AND id = \(id)") == 1 else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension BlockMembersApps: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        _ = try context.apps.block(where: "member_id = \(context.db.memberID(username: username).orNotFound())")
        return Done()
    }
}

extension Apps {
    func hash(pin: String, of app: ID<AppInstance>) -> Data { fingerprint("\(app) \(pin.cut(toScalars: 100))") }

    /// Without a valid instance, nothing is told about the user.
    fileprivate func find(_ secret: String?, of user: String) throws -> (AppRecord, Member) {
        guard let app = try db.apps(where: "secret_hash = \(digest(secret ?? ""))").first else {
            throw Problem.activationRequired
        }
        guard let member = try members.find(email: user.cut(toScalars: 300)), member.id == app.member else {
            throw Problem(.userNotFound, "This app was activated for another user.", field: "user")
        }
        guard !app.isBlocked else { throw Problem(.appBlocked, "This app was blocked. Activate it anew.") }
        guard !member.isSuspended else { throw Problem.suspended }
        guard app.state == .active else { throw Problem.appSuspended }
        return (app, member)
    }

}

extension Apps where DB == Writing {
    fileprivate func calling() throws -> AppRecord {
        guard let app = try db.apps(where: "id = (SELECT app_id FROM sessions WHERE id = \(member().session))").first
        else { throw Problem.activationRequired }
        return app
    }

    fileprivate func check(pin: String, of app: inout AppRecord) throws -> Problem? {
        app.failures = hash(pin: pin, of: app.id) == app.pinHash ? 0 : app.failures + 1
        guard app.failures > 0 else { return nil }
        try db.save(app)
        let left = AppRecord.tries - app.failures
        return left > 0
            ? Problem(
                .wrongCredentials, "The PIN is wrong. \(left) try is left.|The PIN is wrong. \(left) tries are left.",
                field: "pin") : .appSuspended
    }

    fileprivate func startSession(of member: Member, in app: AppRecord) throws -> SignedIn {
        var used = app
        used.usedAt = now
        try db.save(used)
        var signedIn = try sessions.start(of: member, isFamiliar: now > app.createdAt.adding(days: 7))
        try db.execute("UPDATE sessions SET app_id = \(app.id) WHERE token_hash = \(digest(signedIn.token))")
        signedIn.user.role = .member
        return signedIn
    }

    fileprivate func block(where condition: SQL) throws -> Int {
        let apps = try db.apps(where: condition)
        for var app in apps {
            app.isBlocked = true
            try db.save(app)
        }
        return apps.count
    }
}

extension Input {
    static func pin(_ pin: String, again: String, _ field: String) throws -> String {
        guard (4...12).contains(pin.utf8.count), pin.utf8.allSatisfy(\.isDigit) else {
            throw Problem.invalid(field, "A PIN has 4 to 12 digits.")
        }
        guard pin == again else { throw Problem.invalid("pinAgain", "The two PINs differ.") }
        return pin
    }
}

extension Problem {
    fileprivate static let activationRequired = Problem(.activationRequired, "Activate this app first.")
    fileprivate static let appSuspended = Problem(.suspended, "The PIN was wrong five times. Activate this app anew.")
}
