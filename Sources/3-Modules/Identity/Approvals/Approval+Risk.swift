import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Ledger
import Storage

extension Approvals {
    private static var familiarAfterPayments: Int { 3 }
    private static var burst: (payments: Int, minutes: Int) { (6, 10) }

    /// The amount sets the level, and each factor raises it by one. What is no payment starts at medium.
    func risk(of request: ApprovalRequest, for member: ID<Member>) throws -> (Approval.Risk, reasons: [Message]) {
        let policy = try self.policy()
        let (level, reason): (Int, Message) =
            switch request.shownMinor {
            case nil where request.need == .step(.cards) || request.need == .step(.organisation):
                (1, Message("It concerns who may spend money."))
            case nil:
                (
                    1,
                    request.need == .office || request.need == .mailRepair
                        ? Message("It concerns other people's money or access.")
                        : Message("It concerns access to your account.")
                )
            case let minor? where minor >= policy.highRiskFrom.minor:
                (2, Message("The amount is \(policy.highRiskFrom) or more."))
            case let minor? where minor >= policy.mediumRiskFrom.minor:
                (1, Message("The amount is \(policy.mediumRiskFrom) or more."))
            default: (0, Message("It is a small amount."))
            }
        let raised = try policy.factors.compactMap { try self.reason(for: $0, request, member) }
        let reasons = level == 0 && !raised.isEmpty ? raised : [reason] + raised
        return (Approval.Risk.allCases[min(level + raised.count, 2)], reasons)
    }

    private func reason(for factor: ApprovalPolicy.Factor, _ request: ApprovalRequest, _ member: ID<Member>) throws
        -> Message?
    {
        switch factor {
        case .newPayee:
            guard request.need.isPayment, let times = request.payee?.timesPaid, times < Self.familiarAfterPayments
            else { return nil }
            return times == 0 ? Message("You have never paid this payee.") : Message("You have rarely paid this payee.")
        case .burst:
            guard request.need.isPayment, try recentPayments(by: member) >= Self.burst.payments else { return nil }
            return Message("You have made many payments in the last \(Self.burst.minutes) minutes.")
        case .unfamiliarSignIn:
            guard let session = actor.member?.session, request.need != .step(.signIn),
                try db.exists(
                    "SELECT 1 FROM sessions WHERE id = \(session) AND is_familiar = 0 AND created_at > \(now.adding(days: -7))"
                )
            else { return nil }
            return actor.isKey ? Message("It comes from a new API key.") : Message("It comes from a new sign-in.")
        case .unfamiliarPlace:
            let known: [String] = try db.all("SELECT place FROM known_places WHERE member_id = \(member)") { row in
                try (row["place"] as Data).base64URL
            }
            return known.isEmpty || known.contains(place(of: call.address).base64URL)
                ? nil : Message("It comes from a network that you have not used here.")
        }
    }

    private func recentPayments(by member: ID<Member>) throws -> Int {
        let since = now.adding(seconds: -60 * Self.burst.minutes)
        let limit = Self.burst.payments
        let fromWallet = try db.entries(
            of: .wallet(member), from: db.firstBookmark(of: .wallet(member)), limit: 5 * limit
        ).count {
            $0.at > since && $0.minor < 0 && ($0.reason == .gift || $0.reason == .transfer)
        }
        return try registry.parts(of: (any PaymentHistory).self).reduce(fromWallet) { count, history in
            try count + history.payments(by: member, since: since, atMost: limit, in: context)
        }
    }

    /// The network, and not the address, which changes from day to day.
    fileprivate func place(of address: String) -> Data {
        fingerprint(
            address.contains(":")
                ? RateLimiter.network(of: address) : address.split(separator: ".").dropLast().joined(separator: "."))
    }
}

extension Approvals where DB == Writing {
    func becomeFamiliar(with session: ID<Session>?, at address: String, of member: ID<Member>) throws {
        if let session { try db.execute("UPDATE sessions SET is_familiar = 1 WHERE id = \(session)") }
        try db.execute(
            "INSERT INTO known_places (member_id, place) VALUES (\(member), \(place(of: address))) ON CONFLICT (member_id, place) DO NOTHING"
        )
    }
}

/// Payments that a wallet's entries do not show yet, and that count towards a burst.
package protocol PaymentHistory: Sendable {
    func payments(by member: ID<Member>, since time: Timestamp, atMost limit: Int, in context: Context<some Reading>)
        throws -> Int
}
