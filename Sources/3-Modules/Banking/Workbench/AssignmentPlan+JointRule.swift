import CollettaAPI
import Giving
import Identity
import Kernel
import Storage

/// One operator alone could otherwise give the club's income to a wallet, or call their own withdrawal the club's spending.
extension BankLines {
    func jointStep(for plan: AssignmentPlan) throws -> JointStep? {
        guard try db.clubHasJointRule() else { return nil }
        let minor = try plan.steps.filter(costsTheClub).reduce(0) { $0 + $1.minor }
        guard minor > 0 else { return nil }
        let earlier = try db.number(
            """
            SELECT CAST(SUM(amount) AS BIGINT) FROM assignments
            WHERE approval_id IS NOT NULL AND created_at > \(now.adding(days: -1)) AND kind NOT IN ('dues', 'account')
            """)
        return JointStep(organisation: .club, dailyMinor: earlier + minor)
    }

    /// Whether money that is assigned there is the club's own business.
    func isClubs(_ target: Target) throws -> Bool {
        switch target.kind {
        case .category, .person, .dues, .account, .ownMoney, .fees, .cashBox, .stripe, .bitcoin, .issuer: true
        case .organisation: try target.subject() == ID<Organisation>.club
        case .pot: try db.potRecord(target.subject()).organisation == .club
        case .gift: try db.potRecord(db.gift(target.subject()).pot).organisation == .club
        case .payout: try db.payout(target.subject()).organisation == .club
        case .wallet, .sender, .refund, .batch: false
        }
    }

    private func costsTheClub(_ step: AssignmentPlan.Step) throws -> Bool {
        let record = step.record
        let former = try db.assignments(where: "line_id = \(record.id) AND reversed_at IS NOT NULL")
        guard !record.isCredit else {
            // A campaign of the club's may be about to change hands.
            return try !isClubs(step.target) || (step.target.kind == .pot && !former.isEmpty)
        }
        guard step.replaces == nil, step.target.kind != .payout, try isClubs(step.target) else { return false }
        return try mayBeForOthers(record) || former.contains { try !isClubs($0.target) }
    }
}
