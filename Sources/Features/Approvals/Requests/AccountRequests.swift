import CollettaAPI

extension ChangePassword: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .step(.password), action: Message("Change your password"))
    }
}

extension ChangeEmail: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.email), action: Message("Change your e-mail address"),
            facts: [(Message("New"), try Input.email(email))])
    }
}

extension UpdateProfile: Approvable {
    /// Whoever takes the old username gets the transfers that are sent to it.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard let username, try context.db.memberID(username: username) != context.actor.id else { return nil }
        return ApprovalRequest(
            need: .credential, action: Message("Change your username"),
            facts: [(Message("New"), try Input.username(username))])
    }
}

extension ChangePhone: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.phone), action: Message("Change your phone number"),
            facts: [(Message("New"), phone?.cut(toScalars: 40))])
    }
}

extension SaveAccount: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? {
        try organisation.map { Stake(organisation: try context.ownOrganisation($0).id) }
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let iban = try context.payeeAccount(account, name: holder, address: address).iban
        return ApprovalRequest(
            need: .step(.bankAccount), action: Message("Send your payouts to this account from now on"),
            payee: .init(key: .account(iban), name: "\(iban) (\(holder))"),
            facts: [try context.fact(about: organisation.map { try context.ownOrganisation($0).id })])
    }
}

extension ForgetAccount: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.bankAccount), action: Message("Remove your bank account"),
            facts: [try context.fact(about: organisation.map { try context.ownOrganisation($0).id })])
    }
}

extension AddPasskey: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .credential, action: Message("Add a passkey that signs you in"), facts: [(Message("Name"), name)])
    }
}

extension StartProviderSignIn: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        let name = context.environment.identityProviders.first { $0.id == provider }?.name
        return ApprovalRequest(
            need: .credential, action: Message("Link an account that signs you in"), facts: [(Message("Name"), name)]
        ).withSecretResult
    }
}

extension RemoveIdentity: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let identity = try context.db.identities(of: context.member().id).first { $0.id == id }.orNotFound()
        return ApprovalRequest(
            need: .credential, action: Message("Remove a passkey or linked account"),
            facts: [(Message("Name"), identity.name)])
    }
}

extension DeleteAccount: Approvable {
    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .credential, action: Message("Delete your account"))
    }
}
