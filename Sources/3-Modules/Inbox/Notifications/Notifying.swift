import CollettaAPI
import Giving
import Identity
import Kernel
import Languages
import Storage

extension Notices where DB == Writing {
    /// Puts a notification in a member's inbox, and sends it on as they chose. Nobody is told of their own deed.
    ///
    /// `detail` goes into the mail alone. A quiet one stays in the inbox.
    func notify(
        _ member: ID<Member>, of kind: Notice.Kind, by actor: ID<Member>? = nil, pot: ID<Pot>? = nil, minor: Int? = nil,
        detail: String? = nil, approval: ID<Approval>? = nil, subject: String? = nil, isQuiet: Bool = false
    ) throws {
        // This warning is also for an operator in whose name somebody else acts.
        guard actor != member || kind == .backupAccess else { return }
        // An anonymous gift has no actor here, so that dropping it cannot give its giver away.
        if let actor, !kind.isAboutGift, !kind.isWarning, try db.storedRelation(of: member, to: actor) == .blocked {
            return
        }
        let record = NoticeRecord(
            id: newID(), kind: kind, actor: actor, pot: pot, minor: minor, createdAt: now, approval: approval,
            subject: subject)
        try db.execute(
            """
            INSERT INTO notifications (member_id, id, kind, actor_id, pot_id, amount, is_read, created_at, approval_id, subject_id)
            VALUES (\(member), \(record.id), \(kind), \(actor), \(pot), \(minor), 0, \(now), \(approval), \(subject))
            """)
        if !isQuiet { try deliver(record, to: member, detail: detail) }
    }

    /// Sends a request for approval on without its line in the inbox, which a follower adds in its turn.
    func sendOn(_ request: ApprovalRequested) throws {
        let record = NoticeRecord(
            id: ID(request.approval.description), kind: .approvalRequested, minor: request.minor, createdAt: now,
            approval: request.approval)
        try deliver(record, to: request.member, detail: nil)
    }

    private func deliver(_ record: NoticeRecord, to member: ID<Member>, detail: String?) throws {
        let choice = try db.deliveryChoice(of: member, for: record.kind)
        let approval = record.approval
        let isUrgent = approval != nil || record.kind.isWarning

        let isPushed = (choice.push || approval != nil) && !environment.pushServices.isEmpty
        let devices = isPushed ? try db.pushDevices(of: member, withApprovalApps: approval != nil) : []
        guard (choice.mail && mail.canSend) || !devices.isEmpty else { return }
        let reader = try self.members.find(member)
        guard !reader.isSuspended else { return }
        let notice = try presented(record, to: member, in: Language.named(reader.language) ?? .english)
        if choice.mail, reader.isEmailVerified || installation.isSandbox {
            let letter = Letter(
                subject: Message(verbatim: notice.text),
                paragraphs: [notice.text, detail].compactMap { $0.map(Message.init(verbatim:)) },
                link: environment.publicURL + notice.path,
                footnote: Message("Choose which mail you get: \(link(.notificationsSettings))"))
            try mail.send(letter, to: reader, by: isUrgent ? .letters : .mailings)
        }
        let message = PushMessage(
            id: record.id.description, title: installation.name, body: notice.text, path: notice.path)
        for device in devices {
            try context.enqueue(SendPush(device: device.id, message: message), in: isUrgent ? .urgentPushes : .pushes)
        }
    }
}

/// Tells the members who gave to a pot, some at a time.
struct NotifyGivers: DatabaseJob {
    static let kind = "notify-givers"

    var pot: ID<Pot>
    /// Absent when the news is that the pot is fulfilled.
    var update: ID<PotUpdate>?
    var after: ID<Member>?

    private static let batch = 25

    func run(in context: WriteContext) throws {
        let record = try context.db.potRecord(pot)
        let news = try update.flatMap { try context.db.updates(of: pot, "AND id = \($0)").first }
        guard record.removal == nil, update == nil || news != nil else { return }
        let givers = try context.db.membersWhoGave(to: pot, after: after, limit: Self.batch)
        let told = try news == nil ? context.pots.peopleToTell(of: record) : record.peopleInTheKnow
        let kind: Notice.Kind = news == nil ? .supportedPotFulfilled : news?.thanker == nil ? .potUpdate : .thanked
        for giver in givers where !told.contains(giver) {
            guard try context.db.potRecord(pot, visibleTo: Viewer(id: giver, isStaff: false)) != nil || news == nil
            else { continue }
            try context.notices.notify(
                giver, of: kind, by: news?.thanker?.id, pot: pot, detail: news?.text)
        }
        if givers.count == Self.batch { try context.enqueue(Self(pot: pot, update: update, after: givers.last)) }
    }
}
