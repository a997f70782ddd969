import Banking
import Club
import CollettaAPI
import Identity
import Kernel
import Ledger
import Storage

extension GetCardPayment: Query {
    package func run(in context: ReadContext) throws -> CardPaymentDetails {
        try context.cardPayments.details(of: context.cardPayments.visible(id))
    }
}

extension DescribeCardPayment: Command {
    package var clearance: Clearance { .none(because: "It only accounts for money that is spent.") }

    package func run(in context: WriteContext) throws -> CardPaymentDetails {
        var payment = try context.cardPayments.changeable(id)
        if let note { payment.note = try note.oneLine.isEmpty ? nil : Input.cardText(note, "note", atMost: 500) }
        if let category, category != payment.category { try context.cardPayments.file(&payment, under: category) }
        if let isReceiptLost, payment.receipt != .added {
            payment.receipt = isReceiptLost ? .lost : nil
        } else if isReceiptLost == true {
            throw Problem(.wrongState, "This payment has a receipt.", field: "isReceiptLost")
        }
        if payment.receipt == .lost, payment.note == nil {
            throw Problem.invalid("note", "Say what was bought, since the receipt is lost.")
        }
        try context.db.save(&payment)
        return try context.cardPayments.details(of: payment)
    }
}

extension AddCardReceipt: Command {
    package var clearance: Clearance { .none(because: "It only accounts for money that is spent.") }

    package func run(in context: WriteContext) throws -> CardPaymentDetails {
        var payment = try context.cardPayments.changeable(id)
        let readers = ReceiptReaders(
            organisation: payment.organisation, member: payment.holder, includesStaff: payment.organisation != nil)
        try context.receipts.attach(receipt, to: id.description, for: readers, field: "receipt")
        payment.receipt = .added
        try context.db.save(&payment)
        return try context.cardPayments.details(of: payment)
    }
}

extension RemoveCardReceipt: Command {
    package var clearance: Clearance { .none(because: "The payment then lacks a receipt again.") }

    package func run(in context: WriteContext) throws -> CardPaymentDetails {
        var payment = try context.cardPayments.changeable(id)
        let attached = try context.db.receipts(of: id.description)
        guard attached.contains(receipt) else { throw Problem.notFound }
        if payment.organisation == .club, let closed = try context.db.lastClosedDay(), payment.day <= closed {
            throw Problem.paymentOfClosedYear
        }
        let isNew = receipt.description >= IDSource.prefix(at: context.now.adding(days: -1))
        guard try isNew || payment.organisation == nil || context.organisations.owns(payment.organisation) else {
            throw Problem(.forbidden, "After a day, only an owner can delete a receipt.")
        }
        try context.receipts.delete(receipt)
        if attached.count == 1 { payment.receipt = nil }
        try context.db.save(&payment)
        return try context.cardPayments.details(of: payment)
    }
}

extension ListMissingReceipts: Query {
    package func run(in context: ReadContext) throws -> Page<CardAuthorization> {
        let window = try window()
        let lacks: SQL = isLost == true ? "receipt_state = 'lost'" : "lacks_receipt = 1"
        let theirs = try ListCardAuthorizations(card: card, group: group, organisation: organisation).condition(
            in: context)
        let payments = try context.db.authorizations(
            where: "\(theirs) AND \(lacks) \(window.newestFirst(by: "id"))")
        return try window.page(payments, key: \.id, item: context.authorizations.presented)
    }
}

extension CardPayments {
    /// By the holder and the group that it began with. The staff read the club's.
    package func roles(of member: ID<Member>, over payment: AuthorizationRecord) throws -> [Card.Role] {
        try db.roles(
            of: member, in: payment.organisation, group: payment.group.flatMap(db.group), holder: payment.holder)
    }

    fileprivate func visible(_ id: ID<CardAuthorization>) throws -> AuthorizationRecord {
        let payment = try db.authorizations(where: "id = \(id)").first.orNotFound()
        let isInTheirBooks = actor.isStaff && payment.organisation == .club
        guard try isInTheirBooks || !roles(of: member().id, over: payment).isEmpty else { throw Problem.notFound }
        return payment
    }

    fileprivate func changeable(_ id: ID<CardAuthorization>) throws -> AuthorizationRecord {
        let payment = try visible(id)
        guard try mayChange(payment) else { throw Problem(.forbidden, "Only its holder or an owner can do this.") }
        return payment
    }

    private func mayChange(_ payment: AuthorizationRecord) throws -> Bool {
        try roles(of: member().id, over: payment).contains { $0 != .groupAdmin }
    }

    fileprivate func details(of payment: AuthorizationRecord) throws -> CardPaymentDetails {
        let card = try db.card(payment.card)
        let mayChange = try mayChange(payment)
        let dueDays =
            payment.lacksReceipt && card.holder == payment.holder ? try db.rules(of: card).receiptDueDays : nil
        return try CardPaymentDetails(
            payment: authorizations.presented(payment),
            organisation: payment.organisation.flatMap(db.organisation)?.label,
            receipts: mayChange || actor.isStaff ? db.receipts(of: payment.id.description) : [],
            receiptDueAt: dueDays.map { payment.createdAt.adding(days: $0) },
            categories: card.account == .ownMoney && mayChange ? db.spendingCategories() : [], mayChange: mayChange)
    }
}

extension CardPayments where DB == Writing {
    /// What is booked of it moves to the category, and what follows is booked there.
    fileprivate func file(_ payment: inout AuthorizationRecord, under category: ID<BookCategory>) throws {
        guard try db.card(payment.card).account == .ownMoney else { throw Problem.hasNoCategories }
        payment.category = try db.spendingCategory(category)
        let closed = try db.lastClosedDay()
        let firstDay = payment.createdAt.day(in: zone).adding(days: -1)
        for entry in try db.standingEntries(of: .ownMoney, subject: payment.id.description, since: firstDay) {
            if let closed, entry.day <= closed { throw Problem.paymentOfClosedYear }
            _ = try ledger.refile(entry.id, under: category)
        }
    }
}

extension Reading {
    /// The oldest payment of the card's holder that lacks a receipt. An earlier holder's is not theirs to find.
    func oldestLackingReceipt(on card: CardRecord) throws -> (id: ID<CardAuthorization>, at: Timestamp)? {
        try first(
            """
            SELECT id, created_at FROM authorizations
            WHERE organisation_id = \(card.organisation) AND card_id = \(card.id) AND lacks_receipt = 1
                AND holder_id = \(card.holder)
            ORDER BY organisation_id, card_id, id LIMIT 1
            """
        ) { row in try (row["id"], row["created_at"]) }
    }

}

extension Problem {
    fileprivate static let paymentOfClosedYear = Problem(.wrongState, "This payment belongs to a year that is closed.")
}
