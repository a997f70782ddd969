import CollettaAPI

extension Words {
    public func state(of claim: Claim) -> String {
        switch claim.state {
        case .submitted: self(Message("Waiting"))
        case .askedBack: self(Message("Asked back"))
        case .accepted: self(Message("On its way"))
        case .paid: self(Message("Paid"))
        case .declined: self(Message("Declined"))
        case .withdrawn: self(Message("Withdrawn"))
        case .failed: self(Message("Not paid"))
        }
    }

    public func payer(of claim: Claim) -> String? { claim.pot.map { campaignTitle($0) } ?? claim.organisation?.name }

    /// Such as "84 km at €0.30". Nil for an expense.
    public func journey(of line: ClaimLine) -> String? {
        guard let distance = line.kilometres, let rate = line.rate else { return nil }
        return self(Message("\(distance) km at \(rate)"))
    }

    /// What an owner last asked back, with their name.
    func question(about claim: Claim) -> String? {
        guard let note = claim.note else { return nil }
        let owner = claim.answeredBy?.name ?? self(Message("Someone"))
        return self(Message("\(owner) asked: “\(note)”"))
    }
}
