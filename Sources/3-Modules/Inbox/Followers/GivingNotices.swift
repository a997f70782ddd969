import CollettaAPI
import Foundation
import Giving
import Kernel

extension [Part] {
    static let givingNotices: [Part] = [
        .follower(of: PotCreated.self) { try $1.reminders.remindWeekly($0.owner) },
        .follower(of: PotEnded.self) { event, context in
            guard event.cause != .closing else { return }
            let kind: Notice.Kind = event.cause == .goalReached ? .potFulfilled : .potExpired
            for member in event.insiders {
                try context.notices.notify(member, of: kind, pot: event.pot, minor: event.raised)
            }
            if event.cause == .goalReached { try NotifyGivers(pot: event.pot).run(in: context) }
        },
        .follower(of: UpdatePosted.self) { try NotifyGivers(pot: $0.pot, update: $0.update).run(in: $1) },
        .follower(of: SurpriseRevealed.self) { event, context in
            for member in [event.recipient, event.partner].compactMap({ $0 }) {
                try context.notices.notify(member, of: .surpriseRevealed, by: event.maker, pot: event.pot)
                guard let raised = event.raised else { continue }
                try context.notices.notify(member, of: .potFulfilled, pot: event.pot, minor: raised)
            }
        },
        .follower(of: WishListShared.self) {
            try $1.notices.notify($0.partner, of: .wishListShared, by: $0.owner, subject: $0.list.description)
        },
        .follower(of: CommentPosted.self) { event, context in
            for member in event.insiders {
                try context.notices.notify(member, of: .commentReceived, by: event.author, pot: event.pot)
            }
        },
        .follower(of: GiftPledged.self) { event, context in
            let gift = try context.db.gift(event.gift)
            guard try context.quotas.take(.pledgeNoticesPerDay, for: gift.pot.description) else { return }
            for member in event.insiders where member != gift.giver {
                try context.notices.notify(
                    member, of: .pledgeReceived, by: gift.isAnonymous ? nil : gift.giver, pot: gift.pot,
                    minor: gift.pledged, subject: gift.id.description)
            }
        },
        .follower(of: GiftPaid.self) { event, context in
            let shownGiver = event.isAnonymous ? nil : event.giver
            for member in event.insiders where member != event.giver {
                try context.notices.notify(
                    member, of: .giftReceived, by: shownGiver, pot: event.pot, minor: event.minor,
                    subject: event.giver == nil ? event.gift.description : nil)
            }
            if event.wasAwaited, let giver = event.giver {
                try context.notices.notify(giver, of: .giftArrived, pot: event.pot, minor: event.minor)
            }
        },
        .follower(of: GiftRefunded.self) { event, context in
            guard let giver = event.giver else { return }
            try context.notices.notify(giver, of: .giftRefunded, pot: event.pot, minor: event.minor)
        },
        .follower(of: GiftTakenBack.self) { event, context in
            for member in event.insiders {
                try context.notices.notify(member, of: .giftTakenBack, pot: event.pot, minor: event.minor)
            }
        },
    ]
}
