import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

extension CheckTransfer: Query {
    package func run(in context: ReadContext) throws -> TransferOverview {
        try context.transfers.overview(of: SendTransfer(to: to, amount: amount, description: description))
    }
}

extension SendTransfer: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Transfer {
        let sender = try context.member()
        let checked = try context.transfers.overview(of: self)
        let id: ID<Transfer> = context.newID()
        try context.ledger.post(
            Posting(
                debit: .wallet(sender.id), credit: .wallet(checked.to.id), amount: amount, reason: .transfer,
                subject: "\(id)"))
        try context.db.execute(
            """
            INSERT INTO transfers (id, sender_id, recipient_id, amount, created_at, description)
            VALUES (\(id), \(sender.id), \(checked.to.id), \(amount.minor), \(context.now), \(checked.description))
            """)
        try context.publish(
            TransferSent(transfer: id, sender: sender.id, recipient: checked.to.id, minor: amount.minor))
        return Transfer(
            id: id, from: sender.person, to: checked.to, amount: amount, description: checked.description,
            createdAt: context.now)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let me = try context.member().id
        let overview = try context.transfers.overview(of: self)
        let times = try context.db.count(
            upTo: 10, "transfers WHERE sender_id = \(me) AND recipient_id = \(overview.to.id)")
        return ApprovalRequest(
            need: .step(.transfer), action: Message("Transfer"), minor: amount.minor,
            payee: .init(key: .member(overview.to.id), name: overview.to.signedName, timesPaid: times),
            terms: [Fact(Message("Description"), overview.description.map { "“\($0)”" })])
    }

    package func pinned(in context: WriteContext) throws -> Self {
        SendTransfer(to: try context.members.pin(to), amount: amount, description: description)
    }
}

extension GetTransfer: Query {
    package func run(in context: ReadContext) throws -> Transfer {
        try context.transfers.own(id).orNotFound()
    }
}

extension Transfers {
    package func own(_ id: ID<Transfer>) throws -> Transfer? {
        let me = try member().id
        return try db.first(
            """
            SELECT sender_id, recipient_id, amount, description, created_at FROM transfers
            WHERE id = \(id) AND \(me) IN (sender_id, recipient_id)
            """
        ) { row in
            try Transfer(
                id: id, from: db.person(row["sender_id"]), to: db.person(row["recipient_id"]),
                amount: money(row["amount"]),
                description: row["description"], createdAt: row["created_at"])
        }
    }

    func overview(of transfer: SendTransfer) throws -> TransferOverview {
        let sender = try member().id
        guard let recipient = try db.memberID(username: transfer.to).flatMap(db.person),
            try friends.mayBefriend(sender, recipient.id),
            try !members.find(recipient.id).isSuspended
        else { throw Problem.invalid("to", "Name another member by their username.") }
        let minor = try context.minor(of: transfer.amount)
        let description = try Input.optionalLine(transfer.description, "description", atMost: 140)
        let available = try db.balance(of: .wallet(sender)).available
        guard minor <= available else { throw LedgerRefusal.insufficientFunds(available: money(available)) }
        return TransferOverview(
            to: recipient, amount: transfer.amount, description: description, balanceAfter: money(available - minor))
    }
}

extension Writing {
    func eraseDescriptions(ofTransfersBy member: ID<Member>) throws {
        try execute("UPDATE transfers SET description = NULL WHERE sender_id = \(member)")
    }
}
