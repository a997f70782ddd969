import CollettaAPI

extension Pot {
    func isSurprise(for member: Member?) -> Bool {
        guard let member else { return false }
        return surpriseFor?.id == member.id || surprisePartner?.id == member.id
    }

    /// Whether they manage it, or it is a surprise for them.
    func belongs(to member: Member?) -> Bool { mayManage == true || isSurprise(for: member) }
}
