import Addresses
import CollettaAPI
import Identity
import Kernel
import Languages
import Spending
import Storage

extension Notices {
    /// The words and page of a notification about a card or an organisation. It names only what the reader may still see.
    func wording(ofSubject record: NoticeRecord, to reader: ID<Member>, by name: String, in language: Language) throws
        -> (words: Message, page: Link)?
    {
        guard let id = record.subject else { return nil }
        let amount = money(record.minor ?? 0)
        let gone = language(Message("Something that is gone"))
        func visible(_ id: ID<Card>?) throws -> CardRecord? {
            try id.map(db.card).flatMap { try db.roles(of: reader, over: $0).isEmpty ? nil : $0 }
        }
        switch record.kind {
        case .organisationInvitation:
            let title = try db.standing(of: reader, in: ID(id)) == nil ? nil : db.organisation(ID(id))?.name
            return (Message("\(name) invites you to “\(title ?? gone)”."), Link.organisations)

        case .potOffered: return (Message("\(name) offers you a campaign."), Link.potHandOver(ID(id)))
        case .agreementRequested:
            let words =
                record.minor == nil
                ? Message("Another owner waits for your agreement.")
                : Message("Another owner waits for your agreement to \(amount).")
            return (words, Link.proposal(ID(id)))
        case .proposalEnded: return (Message("The other owners have answered you."), Link.approval(ID(id)))

        case .cardholderWanted: return (Message("Stripe needs your details for your card."), Link.cardholder)
        case .cardConfirmed:
            return (Message("The card “\(try visible(ID(id))?.label ?? gone)” is active."), Link.card(ID(id)))
        case .cardPayment, .cardDeclined, .cardNearLimit:
            let payment = try db.authorizations(where: "id = \(id)").first
            let isTheirs = try payment.map { try !cardPayments.roles(of: reader, over: $0).isEmpty } ?? false
            let card = try visible(isTheirs ? payment?.card : nil)
            let label = card?.label ?? gone
            let merchant = card.flatMap { _ in payment?.merchant.name } ?? language(Message("a merchant"))
            let reason =
                try card.flatMap { _ in payment?.refusal }.map {
                    try authorizations.presented($0, in: language).explanation
                } ?? ""
            let words: Message =
                switch record.kind {
                case .cardDeclined: Message("\(amount) at \(merchant) was declined for “\(label)”. \(reason)")
                case .cardNearLimit: Message("After \(amount) at \(merchant), “\(label)” is near a limit.")
                case _ where card != nil && payment?.lacksReceipt == true:
                    Message("\(amount) was paid at \(merchant) with “\(label)”. Add the receipt.")
                default: Message("\(amount) was paid at \(merchant) with “\(label)”.")
                }
            return (words, card == nil ? Link.cards : Link.cardPayment(ID(id)))
        default: return nil
        }
    }
}
