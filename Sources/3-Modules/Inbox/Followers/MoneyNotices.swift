import Banking
import CollettaAPI
import Foundation
import Giving
import Kernel
import Spending
import Storage

extension [Part] {
    static let moneyNotices: [Part] = [
        .follower(of: TransferSent.self) { event, context in
            let description: String? = try context.db.value(
                "SELECT description FROM transfers WHERE id = \(event.transfer)")
            try context.notices.notify(
                event.recipient, of: .transferReceived, by: event.sender, minor: event.minor, detail: description)
        },
        .follower(of: PayoutPaid.self) { event, context in
            for member in event.payers {
                try context.notices.notify(
                    member, of: .payoutPaid, minor: event.minor, subject: event.payout.description)
            }
        },
        .follower(of: PayoutFailed.self) { event, context in
            let note = try context.db.payout(event.payout).note
            for member in event.payers {
                try context.notices.notify(
                    member, of: .payoutFailed, minor: event.minor, detail: note, subject: event.payout.description)
            }
        },
        .follower(of: PotOffered.self) { event, context in
            for member in event.receivers {
                try context.notices.notify(member, of: .potOffered, by: event.giver, subject: event.pot.description)
            }
        },
        .follower(of: CardConfirmed.self) {
            try $1.notices.notify($0.holder, of: .cardConfirmed, subject: $0.card.description)
        },
        .follower(of: CardholderWanted.self) {
            try $1.notices.notify($0.holder, of: .cardholderWanted, subject: $0.holder.description)
        },
        .follower(of: CardAsked.self) { try $1.notices.tellOperators(of: .cardAsked, subject: $0.card.description) },
        .follower(of: CardAlertRaised.self) { event, context in
            try context.notices.notify(
                event.member, of: event.notice, minor: event.minor, subject: event.payment.description)
        },
    ]
}
