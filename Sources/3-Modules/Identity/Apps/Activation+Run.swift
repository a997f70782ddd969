import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Languages
import Storage

/// How an activation code reached its member.
private enum CodeChannel: String, SQLConvertible {
    case sms, email
    /// On a page, after approval.
    case screen
}

extension RequestAppCode: Command {
    package var clearance: Clearance {
        .none(because: "It only sends a link or a code to the address that is on file.")
    }

    package func run(in context: WriteContext) throws -> Done {
        guard let member = try context.members.find(email: user.cut(toScalars: 300)), !member.isSuspended else {
            return Done()
        }
        let factors = try context.protections.factors(of: member.id)
        let bySMS = factors.hasSMS && (factors.isPhoneProven || !factors.hasMail)
        guard bySMS || factors.hasMail, try !context.quotas.isUsedUp(.wrongAppCodes, for: member.id.description),
            try context.quotas.take(.appCodesPerDay, for: member.id.description)
        else {
            return Done()
        }
        do {
            let code = try context.apps.newCode(for: member.id, bySMS ? .sms : .email).code
            try context.approvals.send(
                code: code, for: Message("Activate an app that signs you in"), to: member, bySMS: bySMS)
        } catch let problem as Problem where problem.code == .rateLimited {
            // Saying so would tell that the account exists.
        }
        return Done()
    }
}

extension CreateAppCode: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .credential, action: Message("Activate an app that signs you in")).withSecretResult
    }

    package func run(in context: WriteContext) throws -> PairingCode {
        try context.apps.newCode(for: context.member().id, .screen)
    }
}

extension ActivateApp: StagedCommand {
    package static let checksSecret = true
    package typealias Prepared = Void

    private static let wrongCode = Problem(
        .wrongCredentials, "This code is wrong, was already used, or has expired.", field: "otp")

    package var clearance: Clearance { .signIn }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<AppActivation> {
        let pin = try Input.pin(pin, again: pinAgain, "pin")
        let name =
            try Input.optionalLine(name, "name", atMost: 60) ?? UserAgent(context.call.userAgent).name
            ?? context.language(Message("An app"))
        guard let member = try context.members.find(email: user.cut(toScalars: 300)) else {
            return .refused(Self.wrongCode)
        }
        let typed = context.fingerprint("\(member.id) \(Input.code(otp))")
        let isOpen: SQL = "member_id = \(member.id) AND expires_at > \(context.now) AND failures < \(AppRecord.tries)"
        guard
            let channel: CodeChannel = try context.db.value(
                "DELETE FROM app_codes WHERE \(isOpen) AND code_hash = \(typed) RETURNING channel")
        else {
            if try context.db.countChanges("UPDATE app_codes SET failures = failures + 1 WHERE \(isOpen)") > 0 {
                _ = try context.quotas.take(.wrongAppCodes, for: member.id.description)
            }
            try context.db.countWrongGuess(at: Self.guessed(user), now: context.now)
            return .refused(Self.wrongCode)
        }
        try context.db.forgetGuesses(at: Self.guessed(user))
        let addition = AddAppInstance(member: member.id, name: name, pin: pin)
        guard try channel == .screen || !context.protections.factors(of: member.id).hasSecondFactor else {
            return .refused(
                Problem(
                    awaiting: try context.approvals.ask(
                        member.id, about: addition.request(in: context).orNotFound(), toRun: addition)))
        }
        // Like a password reset, this lets in whoever has the mailbox or the phone.
        if channel != .screen, context.installation.asksEveryone {
            try context.protections.pauseApproval(by: channel == .sms ? .sms : .email, of: member.id)
        }
        if channel == .email { try context.protections.noteEntryByMail(of: member.id) }
        return .done(try addition.run(in: context))
    }

    /// A code is gone once it is used, but the stored reply to its request could still be guessed at.
    package func finish(_ activation: AppActivation, on stage: Stage) async throws -> AppActivation {
        let guesses = try await stage.read { try $0.db.wrongGuesses(at: Self.guessed(user)) }
        guard guesses < AppRecord.tries else { throw Self.wrongCode }
        return activation
    }

    private static func guessed(_ user: String) -> String { "activation " + user.oneLine.lowercased() }
}

/// What an activation runs once its code, and any second factor, has passed. No door leads to it.
struct AddAppInstance: Command {
    static let operationName = "AddAppInstance"
    static let publishedName = ActivateApp.operationName
    typealias Output = AppActivation
    static let route = ActivateApp.route

    private static let maximumInstances = 20

    var member: ID<Member>
    var name: String
    var pin: String

    var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .credential, action: Message("Activate an app that signs you in"),
            terms: [Fact(Message("Name"), name)]
        ).withSecretResult
    }

    func run(in context: WriteContext) throws -> AppActivation {
        let owner = try context.members.find(member)
        let secret = context.environment.randomness.token()
        let id = context.newID() as ID<AppInstance>
        guard !owner.isSuspended else { throw Problem.suspended }
        let others = try context.db.apps(where: "member_id = \(member)")
        guard others.count(where: { $0.state == .active }) < Self.maximumInstances else {
            throw Problem(.wrongState, "An account can have at most \(Self.maximumInstances) apps. Block one first.")
        }
        for gone in others.filter({ $0.state == .suspended })
            + others.filter({ $0.state == .blocked }).dropLast(Self.maximumInstances)
        {
            try context.db.execute("DELETE FROM app_instances WHERE id = \(gone.id)")
        }
        try context.db.save(
            AppRecord(
                id: id, member: member, name: name, secretHash: digest(secret),
                pinHash: context.apps.hash(pin: pin, of: id),
                createdAt: context.now))
        try context.mail.send(.securityNotice(Message("The app “\(name)” can now sign in to your account.")), to: owner)
        return AppActivation(instance: secret, id: id)
    }
}

extension Apps where DB == Writing {
    /// It voids the last one.
    fileprivate func newCode(for member: ID<Member>, _ channel: CodeChannel) throws -> PairingCode {
        let made = PairingCode(code: approvals.newCode(), expiresAt: now.adding(seconds: 600))
        try db.deleteAppCode(of: member)
        try db.execute(
            """
            INSERT INTO app_codes (member_id, code_hash, channel, failures, expires_at)
            VALUES (\(member), \(fingerprint("\(member) \(made.code)")), \(channel), 0, \(made.expiresAt))
            """)
        return made
    }
}
