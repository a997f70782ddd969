import Banking
import CollettaAPI
import Kernel
import Spending
import Storage

extension [Part] {
    static let claimNotices: [Part] = [
        .follower(of: ClaimSubmitted.self) { event, context in
            guard let claim = try context.db.claims(where: "id = \(event.claim)").first else { return }
            for owner in try context.claims.answerers(of: claim) {
                try context.notices.notify(
                    owner, of: .claimSubmitted, by: claim.claimant, minor: claim.amount,
                    subject: event.claim.description)
            }
        },
        .follower(of: ClaimAnswered.self) { event, context in
            let kind: Notice.Kind =
                event.state == .accepted ? .claimAccepted : event.state == .askedBack ? .claimAskedBack : .claimDeclined
            try context.notices.tellClaimant(of: event.claim, kind)
        },
        .follower(of: PayoutPaid.self) { try $1.notices.tellClaimant(of: $1.db.payout($0.payout).claim, .claimPaid) },
        .follower(of: PayoutStopped.self) {
            try $1.notices.tellClaimant(of: $1.db.payout($0.payout).claim, .claimFailed)
        },
    ]
}

extension Notices where DB == Writing {
    fileprivate func tellClaimant(of id: ID<Claim>?, _ kind: Notice.Kind) throws {
        guard let id, let claim = try db.claims(where: "id = \(id)").first, try db.person(claim.claimant) != nil else {
            return
        }
        try notify(claim.claimant, of: kind, minor: claim.amount, detail: claim.note, subject: id.description)
    }
}
