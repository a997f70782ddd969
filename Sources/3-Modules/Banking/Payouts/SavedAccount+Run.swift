import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Storage

extension GetSavedAccount: Query {
    package func run(in context: ReadContext) throws -> SavedAccount {
        try context.db.savedAccount(of: context.organisations.walletOwner(organisation))
    }
}

extension SaveAccount: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> SavedAccount {
        let payee = try context.payees.account(account, name: holder, address: address)
        let owner = try context.organisations.walletOwner(organisation)
        let isFirst = try context.db.savedAccount(of: owner).iban == nil
        try context.db.deleteSavedAccount(of: owner)
        let unprovenUntil =
            try context.protections.isApprovedBySettledFactor() ? nil : context.now.adding(days: Takeover.waitDays)
        try context.db.execute(
            """
            INSERT INTO saved_accounts (owner_id, iban, holder, address, unproven_until)
            VALUES (\(owner.id), \(payee.iban), \(payee.name), \(payee.address), \(unprovenUntil))
            """)
        if organisation == nil {
            try context.payouts.cancelRequested(claimedBy: context.member().id, unlessTo: payee.iban)
        }
        let owners = try organisation.map(context.db.owners) ?? [context.member().id]
        for member in owners {
            try context.mail.send(
                .bankAccountChanged(ending: String(payee.iban.suffix(4))), to: context.members.find(member))
        }
        try context.publish(BankAccountChanged(organisation: organisation, owners: owners, isFirst: isFirst))
        return SavedAccount(iban: payee.iban, holder: payee.name, address: payee.address)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try organisation.map { JointStep(organisation: try context.organisations.own($0).id) }
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let iban = try context.payees.account(account, name: holder, address: address).iban
        return ApprovalRequest(
            need: .step(.bankAccount), action: Message("Send your payouts to this account from now on"),
            payee: .init(key: .account(iban), name: "\(iban) (\(holder))"),
            terms: [try context.organisations.fact(about: organisation.map { try context.organisations.own($0).id })])
    }
}

extension ForgetAccount: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.deleteSavedAccount(of: context.organisations.walletOwner(organisation))
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.bankAccount), action: Message("Remove your bank account"),
            terms: [try context.organisations.fact(about: organisation.map { try context.organisations.own($0).id })])
    }
}
