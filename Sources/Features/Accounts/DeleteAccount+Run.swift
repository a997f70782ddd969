import CollettaAPI
import Ledger
import Storage

extension DeleteAccount: StagedCommand {
    func prepare(on stage: Stage) async throws -> PasswordCheck {
        try await PasswordCheck(ofCaller: currentPassword, on: stage)
    }

    func run(_ check: PasswordCheck, in context: WriteContext) throws -> Outcome<Done> {
        guard try check.passes(in: context) else { return .refused(.wrongPassword) }
        let me = try context.member(context.member().id)
        for organisation in try context.db.organisations(of: me.id) {
            guard try !context.owns(organisation) else {
                throw Problem(.wrongState, "Leave or delete the organisations that you own first.")
            }
            try context.remove(me.id, from: organisation)
        }
        let own: [ID<Pot>] = try context.db.values(
            "SELECT id FROM pots WHERE owner_id = \(me.id) AND COALESCE(removal, '') <> 'deleted'")
        try requireNoMoney(of: me, in: own, context)
        guard try me.role != .operator || context.db.operatorCount() > 1 else { throw Problem.lastOperator }

        for id in own { _ = try DeletePot(id: id).run(in: context) }
        // Refusing because of a surprise would give it away, so its givers get their money back instead.
        for id in try context.db.values("SELECT id FROM pots WHERE surprise_for = \(me.id) AND removal IS NULL")
            as [ID<Pot>]
        {
            var surprise = try context.db.potRecord(id)
            try context.erase(&surprise)
        }
        try context.replacePictures([me.photo].compactMap { $0 }, with: [], of: nil, "photo")
        let db = context.db
        try db.deleteComments(where: "author_id = \(me.id)")
        try db.eraseMessages(ofGiftsBy: me.id)
        try context.stopMonthlyGifts(by: me.id)
        try db.deleteSavedAccount(of: .member(me.id))
        try db.erasePersonalCards(of: me.id)
        try db.deleteBookmarks(by: me.id)
        try db.deleteRelations(of: me.id)
        try db.removeFromFeed(of: me.id)
        try db.deleteNotifications(of: me.id)
        try db.deleteIdentities(of: me.id)
        try db.deleteApps(of: me.id)
        try db.deleteProtection(of: me.id)
        try db.deleteSessions(of: me.id)
        try db.deleteLinks(of: me.id)
        try db.deleteInvitations(madeBy: me.id)
        if me.role == .operator { try db.deleteHandedOutLinks() }
        try db.erase(me.id)
        return .done(Done())
    }

    private func requireNoMoney(of me: Member, in pots: [ID<Pot>], _ context: WriteContext) throws {
        let accounts = [Account.wallet(me.id)] + pots.map(Account.pot)
        guard try accounts.allSatisfy({ try context.db.balance(of: $0) == Balance(total: 0, held: 0) }) else {
            throw Problem(.wrongState, "There is still money in your wallet, your campaigns or your wishes.")
        }
        let mayComeBack = try context.db.exists(
            """
            SELECT 1 FROM gifts JOIN pots ON pots.id = pot_id
            WHERE giver_id = \(me.id) AND gifts.state = 'paid' AND (is_refunding = 1 OR (pots.state = 'open'
                AND all_or_nothing = 1)
                OR (is_secret = 1 AND removal IS NULL))
            """)
        guard !mayComeBack else {
            throw Problem(
                .wrongState, "One of your gifts may still be refunded. Wait until its wish or campaign has ended.")
        }
    }
}
