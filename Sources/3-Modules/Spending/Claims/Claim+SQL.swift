import Banking
import CollettaAPI
import Kernel
import Storage

package struct ClaimRecord: Sendable {
    /// What its people have made of it. Once it is accepted, its payout says the rest.
    enum Stage: String, SQLConvertible {
        case submitted, askedBack, accepted, declined, withdrawn
    }

    var id: ID<Claim>
    package var claimant: ID<Member>
    var organisation: ID<Organisation>?
    var pot: ID<Pot>?
    /// For a campaign that is no organisation's.
    var potOwner: ID<Member>?
    var stage = Stage.submitted
    var revision = 1
    package var purpose = ""
    package var amount = 0
    var lines = ClaimLines()
    var category: ID<BookCategory>?
    var answerer: ID<Member>?
    package var note: String?
    var reply: String?
    var payout: ID<Payout>?
    /// When the backup was made that it was last restored from, if it was unpaid then.
    var restoredFrom: Timestamp?
    var createdAt: Timestamp

    var isFromClubsMoney: Bool { organisation == .club && pot == nil }
}

struct ClaimLines: StoredAsJSON, Sendable {
    var items: [ClaimLine] = []
}

extension ClaimRecord: Record {
    package static let table = Table<Self>(
        "claims",
        blank: ClaimRecord(id: .blank, claimant: .blank, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("claimant_id", \.claimant),
            .fixed("organisation_id", \.organisation),
            .fixed("pot_id", \.pot),
            .fixed("pot_owner_id", \.potOwner),
            .changing("stage", \.stage),
            .changing("revision", \.revision),
            .changing("purpose", \.purpose),
            .changing("amount", \.amount),
            .changing("lines", \.lines),
            .changing("category_id", \.category),
            .changing("answerer_id", \.answerer),
            .changing("note", \.note),
            .changing("reply", \.reply),
            .changing("payout_id", \.payout),
            .changing("restored_from", \.restoredFrom),
            .fixed("created_at", \.createdAt),
        ])
}

/// Spelt as the index of these claims is.
let isOpenClaim: SQL = "stage IN ('submitted', 'askedBack')"

extension Reading {
    package func claims(where condition: SQL) throws -> [ClaimRecord] {
        try records(where: condition)
    }

    func state(of claim: ClaimRecord) throws -> Claim.State {
        switch claim.stage {
        case .submitted: .submitted
        case .askedBack: .askedBack
        case .declined: .declined
        case .withdrawn: .withdrawn
        case .accepted:
            switch try payout(claim.payout.orNotFound()).state {
            case .requested, .batched: .accepted
            case .paid: .paid
            case .cancelled, .rejected, .returned: .failed
            }
        }
    }

    func mileageRate(of organisation: ID<Organisation>?) throws -> Int? {
        try value("SELECT rate FROM mileage_rates WHERE organisation_id = \(organisation)")
    }
}
