import CollettaAPI
import Formats
import Kernel
import Storage

extension GetProtection: Query {
    package func run(in context: ReadContext) throws -> Protection {
        let me = try context.member()
        let policy = try context.approvals.policy()
        let factors = try context.protections.factors(of: me.id)
        return try Protection(
            devices: context.db.devices(of: me.id).map(\.device), gridCardPrintedAt: factors.protection.gridPrintedAt,
            methods: factors.methods(for: .step(.transfer)),
            steps: context.installation.asksEveryone || factors.hasSecondFactor ? policy.steps : [],
            isDeviceDemanded: policy.demandsDevice, hasExemptions: policy.hasExemptions,
            trustedPayees: context.db.trustedPayees(of: me.id),
            blockedUntil: factors.protection.isBlocked(at: context.now) ? factors.protection.blockedUntil : nil)
    }
}

extension TrustPayee: Command {
    private static let maximumPayees = 200

    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.trustedPayees), action: Message("Pay this payee without approval from now on"),
            payee: try payee(in: context))
    }

    package func pinned(in context: WriteContext) throws -> Self {
        TrustPayee(username: try username.map(context.members.pin), account: account)
    }

    package func run(in context: WriteContext) throws -> TrustedPayee {
        let me = try context.member().id
        let payee = try payee(in: context).key.text
        guard try context.db.trustedPayees(of: me).count < Self.maximumPayees else {
            throw Problem(.wrongState, "At most \(Self.maximumPayees) payees can be trusted.")
        }
        let id: ID<TrustedPayee>? = try context.db.value(
            """
            INSERT INTO payees (member_id, payee, is_approved, trust_id) VALUES (\(me), \(payee), 0, \(context.newID() as ID<TrustedPayee>))
            ON CONFLICT (member_id, payee) DO UPDATE SET trust_id = COALESCE(payees.trust_id, excluded.trust_id) RETURNING trust_id
            """)
        return try context.db.trustedPayees(of: me).first { $0.id == id }.orNotFound()
    }

    private func payee(in context: WriteContext) throws -> ApprovalRequest.Payee {
        if let account, username == nil {
            let iban = try context.payees.iban(account, "account").description
            return ApprovalRequest.Payee(key: .account(iban), name: iban)
        }
        guard account == nil, let person = try username.flatMap(context.db.memberID).flatMap(context.db.person),
            person.id != context.actor.id
        else { throw Problem.invalid("username", "Name another member by their username.") }
        return ApprovalRequest.Payee(key: .member(person.id), name: person.signedName)
    }
}

extension DistrustPayee: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let payee = try context.db.trustedPayees(of: context.member().id).first { $0.id == id }.orNotFound()
        return ApprovalRequest(
            need: .step(.trustedPayees), action: Message("Stop trusting a payee"),
            terms: [Fact(Message("Payee"), payee.member?.signedName ?? payee.iban, of: id.description)])
    }

    package func run(in context: WriteContext) throws -> Done {
        guard
            try context.db.countChanges(
                "UPDATE payees SET trust_id = NULL WHERE member_id = \(context.member().id) AND trust_id = \(id)") == 1
        else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension EndSubscription: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.approvals.officeRequest(
            Message("Remove a member's devices, grid card, passkeys and phone number"), about: username)
    }

    package func pinned(in context: WriteContext) throws -> Self {
        EndSubscription(username: try context.members.pin(username))
    }

    package func run(in context: WriteContext) throws -> Done {
        var member = try context.members.find(username: username).orNotFound()
        // Whoever has the lost phone may be signed in on it, or have its passkey, and may have trusted a payee.
        let mailPausedUntil = try context.db.protection(of: member.id).mailPausedUntil
        try context.db.deleteProtection(of: member.id)
        try context.db.save(ProtectionRecord(member: member.id, mailPausedUntil: mailPausedUntil))
        try context.protections.noteReset(of: member.id)
        try context.db.deleteIdentities(of: member.id)
        try context.db.deleteApps(of: member.id)
        try context.db.deleteSessions(of: member.id, except: context.actor.member?.session)
        member.phone = nil
        try context.db.save(member)
        try context.mail.send(
            .securityNotice(
                Message(
                    "An operator removed your devices, grid card, passkeys, linked accounts, trusted payees and phone number."
                )),
            to: member)
        return Done()
    }
}
