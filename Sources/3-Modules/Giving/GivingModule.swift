import CollettaAPI
import Foundation
import Identity
import Kernel
import Ledger
import Storage

extension Module {
    /// Campaigns and wishes, gifts and their refunds, and what any way to pay must fit into.
    package static let giving = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [Sweep(expiring: "pot_offers", key: "pot_id")],
        invariants: Invariant.ofGiving,
        memberData: MemberData(export: exportGiving, requireErasable: requireNoMoney, erase: eraseGiving),
        parts: [.rail(WalletRail())] + givingReactions + givingFollowers + .guestLetters)
}

private let givingReactions: [Part] = [
    .reaction(to: ServerStarted.self) { _, context in try context.polls.schedule() },
    .reaction(to: ClockWentBack.self) { _, context in try context.polls.forgetFuture() },
    .reaction(to: Restored.self) { _, context in try context.db.noteAllReferencesAreKnown() },
    .reaction(to: Restored.self) { _, context in try context.shares.renewAll() },
    .reaction(to: FriendshipEnded.self) { try $1.wishLists.part($0.one, $0.other) },
    .reaction(to: MemberJoined.self) { try $1.references.issue(for: .wallet($0.member)) },
    .reaction(to: OrganisationFounded.self) { try $1.references.issue(for: .organisation($0.organisation)) },
    .reaction(to: OwnerSteppedDown.self) { event, context in
        let ofOrganisation: SQL = "pot_id IN (SELECT id FROM pots WHERE organisation_id = \(event.organisation))"
        try context.db.deleteOffers(where: "giver_id = \(event.member) AND \(ofOrganisation)")
        try context.db.handOverPots(of: event.organisation, from: event.member, to: event.heir)
    },
    .reaction(to: OrganisationDeleted.self) { event, context in
        let pots = try context.db.undeletedPots(where: "organisation_id = \(event.organisation)")
        guard try context.pots.areEmpty(.wallet(event.organisation), pots) else {
            throw Problem(.wrongState, "There is still money in the organisation's wallet or campaigns.")
        }
        try context.pots.erase(pots)
    },
]

private let givingFollowers: [Part] = [
    .follower(of: RefundAwaitsClaim.self) { try $1.refunds.inviteClaim(of: $1.db.refund($0.refund)) },
    .follower(of: PotCreated.self) { event, context in
        if event.isWish { try context.db.addToFriendsFeeds(context.db.potRecord(event.pot)) }
    },
    .follower(of: FriendAccepted.self) { event, context in
        try context.db.addToFeed(of: event.asker, wishesOf: event.accepter)
        try context.db.addToFeed(of: event.accepter, wishesOf: event.asker)
    },
    .follower(of: FriendshipEnded.self) { event, context in
        try context.db.removeFromFeed(of: event.one, wishesOf: event.other)
        try context.db.removeFromFeed(of: event.other, wishesOf: event.one)
    },
]

private func exportGiving(_ member: Member, in context: ReadContext) throws -> MemberData.Export {
    let pots = try ListPots(owner: member.username).all(in: context)
    return try [
        "pots": pots,
        "updates": pots.flatMap { try context.db.updates(of: $0.id, "ORDER BY id DESC") },
        "wishLists": context.db.wishLists(of: member.id).map(context.wishLists.presented),
        "reservations":
            (context.db.values("SELECT pot_id FROM reservations WHERE member_id = \(member.id)") as [ID<Pot>]).map {
                try context.pots.label(of: $0)
            },
        "thanks": context.db.updates(where: "thanker_id = \(member.id) ORDER BY id DESC"),
        "gifts": ListMyGifts().all(in: context),
        "comments": context.db.comments(where: "author_id = \(member.id) ORDER BY comments.id DESC"),
        "bookmarks": ListBookmarks().all(in: context),
    ]
}

private func requireNoMoney(_ member: Member, in context: WriteContext) throws {
    let pots = try context.db.undeletedPots(where: "owner_id = \(member.id) AND organisation_id IS NULL")
    guard try context.pots.areEmpty(.wallet(member.id), pots) else {
        throw Problem(.wrongState, "There is still money in your wallet, your campaigns or your wishes.")
    }
    let mayComeBack = try context.db.exists(
        """
        SELECT 1 FROM gifts JOIN pots ON pots.id = pot_id
        WHERE giver_id = \(member.id) AND gifts.state = 'paid'
        AND (is_refunding = 1 OR (pots.state = 'open' AND all_or_nothing = 1) OR (is_secret = 1 AND removal IS NULL))
        """)
    guard !mayComeBack else {
        throw Problem(
            .wrongState, "One of your gifts may still be refunded. Wait until its wish or campaign has ended.")
    }
}

private func eraseGiving(_ member: Member, in context: WriteContext) throws {
    try context.pots.erase(context.db.undeletedPots(where: "owner_id = \(member.id) AND organisation_id IS NULL"))
    // Refusing because of a surprise would give it away, so its givers get their money back instead.
    try context.pots.erase(context.db.undeletedPots(where: "surprise_for = \(member.id) AND removal IS NULL"))
    try context.pots.deleteUpdates(
        where: "thanker_id = \(member.id)")
    try context.db.removePartner(member.id)
    for var list in try context.db.wishLists(of: member.id) { try context.wishLists.remove(member.id, from: &list) }
    try context.shares.forget(member.id)
    try context.db.deleteOffers(where: "giver_id = \(member.id) OR member_id = \(member.id)")
    try context.db.deleteReservations(where: "member_id = \(member.id)")
    try context.db.deleteComments(where: "author_id = \(member.id)")
    try context.db.eraseMessages(ofGiftsBy: member.id)
    try context.db.eraseDescriptions(ofTransfersBy: member.id)
    try context.db.eraseReporter(member.id)
    try context.db.deleteBookmarks(by: member.id)
    try context.db.removeFromFeed(of: member.id)
}
