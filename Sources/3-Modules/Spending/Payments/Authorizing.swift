import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

extension Authorizations where DB == Writing {
    /// An issuer that never ends a hold must not keep the money for ever.
    private static let longestHoldDays = 31

    /// Takes one message that has passed `checked()`. Returns why a request is declined.
    func take(_ message: IssuerMessage, from issuer: Card.Issuer) throws -> CardRefusal? {
        let reference = self.reference(to: message.id, in: message, from: issuer)
        let kind = message.type.rawValue
        if let earlier = try db.first(
            "SELECT refusal FROM issuer_references WHERE reference = \(reference) AND kind = \(kind)",
            { try $0["refusal"] as CardRefusal? })
        {
            return earlier
        }
        let isRequest = message.type == .request
        guard var (record, card) = try find(of: message, from: issuer) else {
            guard isRequest else { throw Problem.notFound }
            return CardRefusal(rule: .unknownCard)
        }
        let isOurCurrency = message.amount?.currency ?? installation.currency == installation.currency
        guard isOurCurrency || isRequest else {
            throw Problem.invalid("amount", "This server takes only \(installation.currency.description).")
        }

        let before = record.life
        let earlierPlace = record.place
        let minor = isOurCurrency ? message.amount?.minor ?? 0 : 0
        if isRequest {
            // An increment brings its whole payment into today and the card's present group,
            // or open payments would save up the limits of earlier days and other groups.
            try move(&record, to: UsagePlace(day: now.day(in: card.zone), group: card.group))
            record.asked = minor
            record.refusal = try isOurCurrency ? refusal(of: record, by: card) : CardRefusal(rule: .currency)
            if record.refusal != nil { try move(&record, to: earlierPlace) }
        }
        let refusal = isRequest ? record.refusal : nil
        if refusal == nil { record.life.take(message.event) }
        try book(&record, of: &card, from: before)
        try db.insertIssuerReference(reference, kind: kind, to: record.id, refusal: refusal, at: now)
        if isRequest || record.life.used > before.used {
            try alert(
                about: record, of: card, minor: isRequest ? minor : record.life.used - before.used,
                isDeclined: refusal != nil, movedFrom: earlierPlace)
        }
        return refusal
    }

    func hasTaken(_ message: IssuerMessage, from issuer: Card.Issuer) throws -> Bool {
        let reference = self.reference(to: message.id, in: message, from: issuer)
        return try db.exists(
            "SELECT 1 FROM issuer_references WHERE reference = \(reference) AND kind = \(message.type.rawValue)")
    }

    /// The payment that a message is about, new or known, with what the message adds to its details. Nil for an unknown card.
    func find(of message: IssuerMessage, from issuer: Card.Issuer) throws -> (AuthorizationRecord, CardRecord)? {
        let reference = reference(to: message.authorization ?? message.id, in: message, from: issuer)
        let known = try db.authorization(referredToAs: reference)
        guard let card = try known.map({ try db.card($0.card) }) ?? db.card(of: issuer, token: message.card) else {
            return nil
        }
        var record =
            known
            ?? AuthorizationRecord(
                id: newID(), newReference: reference, card: card.id, organisation: card.organisation, group: card.group,
                holder: card.holder, budgetGroup: card.group,
                day: now.day(in: card.zone), createdAt: now, needsReceipt: card.organisation != nil)
        let old = record.merchant
        let new = message.merchant
        record.merchant = .init(
            name: old.name ?? new?.name, id: new?.id.map(withoutCardNumber) ?? old.id, mcc: new?.mcc ?? old.mcc,
            country: new?.country ?? old.country)
        record.channel = message.channel ?? record.channel
        if record.merchantAmount == nil {
            record.merchantMinor = message.merchantAmount?.minor
            record.merchantCurrency = message.merchantAmount?.currency
        }
        return (record, card)
    }

    /// Makes the ledger and the card's usage follow what has changed in a payment's life, and stores it.
    func book(_ record: inout AuthorizationRecord, of card: inout CardRecord, from old: AuthorizationLife) throws {
        let new = record.life
        if new.used != old.used {
            try db.addUsage((new.used - old.used, new.used.signum() - old.used.signum()), of: record)
        }
        if new.authorized > old.authorized, card.virtual?.use == .oneMerchant, card.merchant == nil {
            card.merchant = record.purchase(0, at: now).merchantKey
            try db.save(card)
        }
        if let account = card.account, new != old { try moveMoney(of: &record, on: card, in: account, from: old) }
        try db.save(&record)
    }

    func expire(limit: Int) throws -> Int {
        let due = try db.authorizations(
            where: "state = 'pending' AND created_at <= \(now.adding(days: -Self.longestHoldDays)) LIMIT \(limit)")
        for var record in due {
            var card = try db.card(record.card)
            let before = record.life
            record.life.take(.end)
            try book(&record, of: &card, from: before)
        }
        return due.count
    }

    /// No part holds a line break.
    private func reference(to name: String, in message: IssuerMessage, from issuer: Card.Issuer) -> String {
        issuer.rawValue + "\n" + message.card + "\n" + withoutCardNumber(name)
    }

    private func move(_ record: inout AuthorizationRecord, to place: UsagePlace) throws {
        guard place != record.place else { return }
        let used = record.life.used
        if used > 0 { try db.addUsage((-used, -1), of: record) }
        record.day = place.day
        record.budgetGroup = place.group
        if used > 0 { try db.addUsage((used, 1), of: record) }
    }

    private func refusal(of record: AuthorizationRecord, by card: CardRecord) throws -> CardRefusal? {
        guard !record.life.isEnded else { return CardRefusal(rule: .ended) }
        guard try !db.exists(.remembered("SELECT 1 FROM members WHERE id = \(card.holder) AND is_suspended = 1")) else {
            return CardRefusal(rule: .inactive)
        }
        let rules = try db.rules(of: card)
        var purchase = record.purchase(record.asked, at: now)
        if rules.receiptDueDays != nil { purchase.lacksReceiptSince = try db.oldestLackingReceipt(on: card)?.at }
        if let refusal = try rules.refusal(of: purchase, after: db.usages(for: rules, on: record.day)) {
            return refusal
        }
        if let pot = card.funding.pot, try !db.potRecord(pot).maySpend { return CardRefusal(rule: .potClosed) }
        guard let account = card.account else { return nil }
        let fits =
            try record.asked <= db.funds(of: account).available
            && record.life.held + record.asked <= Money.maximumMinor
        return fits ? nil : CardRefusal(rule: .insufficientFunds)
    }

    /// A hold is replaced whenever it changes. Nobody can refuse a capture, so it may leave a debt.
    private func moveMoney(
        of record: inout AuthorizationRecord, on card: CardRecord, in account: Account, from old: AuthorizationLife
    ) throws {
        let new = record.life
        let subject = record.id.description
        let captured = new.captured - old.captured
        let refunded = new.refunded - old.refunded
        let issuer: Account = card.issuer == .sandbox ? .playMoney : .issuer(card.issuer)
        let pot = try card.funding.pot.map(db.potRecord)
        // The shares of a refund that is under way were worked out from what was available then.
        let taken = new.held - old.held + captured - refunded
        if let pot, pot.isRefunding, taken > 0 {
            try spendings.coverFromOwner(pot, by: taken)
        }

        if new.held != old.held, let hold = record.hold {
            try ledger.voidHold(hold)
            record.hold = nil
        }
        for (minor, reason) in [(refunded, EntryReason.cardRefund), (-captured, .cardPayment)] where minor != 0 {
            var posting = Posting(into: account, from: issuer, signed: money(minor), reason: reason, subject: subject)
            posting.category = record.category
            posting.isForced = try minor < 0 && db.balance(of: account).available < -minor
            try ledger.post(posting)
        }
        if new.held != old.held, new.held > 0 {
            let id: ID<Hold> = newID()
            try ledger.hold(
                Posting(
                    debit: account, credit: issuer, amount: money(new.held), reason: .cardPayment, subject: subject,
                    isForced: true), as: id)
            record.hold = id
        }
        if let id = pot?.id, captured != refunded {
            try spendings.count(
                captured - refunded, of: id, subject: subject, on: record.day, purpose: card.label,
                payee: record.merchant.name)
        }
        if var ended = pot, ended.returnsItsMoney {
            // Nobody can give to it any more, so a debt is its owner's.
            let overdraft = try -db.balance(of: account).available
            let lack = min(taken, overdraft)
            if lack > 0 {
                try spendings.coverFromOwner(ended, by: lack)
            }
            try refunds.startIfDue(&ended)
        }
        if card.state == .removed { try spendings.oweIfAbandoned(card.ownersWallet) }
    }
}

extension IssuerMessage {

    fileprivate var event: AuthorizationLife.Event {
        let minor = amount?.minor ?? 0
        return switch type {
        case .request, .advice: .approval(minor)
        case .reversal: amount == nil ? .end : .reversal(minor)
        case .expiry: .end
        case .capture: .capture(minor, isFinal: isFinal != false)
        case .refund: .refund(minor)
        case .refundReversal: .refund(-minor)
        }
    }
}
