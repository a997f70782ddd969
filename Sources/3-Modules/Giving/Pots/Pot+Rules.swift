import CollettaAPI
import Foundation

/// A pot as the rules for its money know it.
package struct PotRecord: Sendable {
    package enum Removal: String, Sendable {
        case deleted, takenDown
    }

    package var id: ID<Pot>
    package var kind: Pot.Kind
    package var owner: ID<Member>
    /// The person it is for: the owner, unless it is a surprise.
    package var recipient: ID<Member>
    var recipientName: String
    package var title: String
    package var terms: Terms
    package var state: Pot.State
    var visibility: Pot.Visibility
    package var removal: Removal?
    var endedAt: Timestamp?
    /// When the booking that had fulfilled it was undone.
    var reopenedAt: Timestamp?
    package var raised: Int
    /// Whether its gifts are being refunded just now. Nothing else may move its money meanwhile.
    package var isRefunding: Bool
    /// Whether it is a surprise that has not been revealed.
    var isSecret = false
    var revealAt: Timestamp?
    /// The second person that a surprise is for. No money goes to them.
    var partner: ID<Member>?
    /// False for the surprises of 0.1, whose `friends` stay their maker's.
    var isForTheirFriends = false
    /// Then `owner` is always one of its owners, and any of them may manage it.
    package var organisation: ID<Organisation>?
    var createdAt: Timestamp

    /// What givers rely on.
    package struct Terms: Equatable {
        package var goal: Int
        package var deadline: Timestamp?
        package var allOrNothing: Bool
    }

    package var label: PotLabel {
        removal == .deleted ? PotLabel(id: id) : PotLabel(id: id, title: title, recipient: recipientName)
    }

    package func takesGifts(at now: Timestamp) -> Bool {
        state.takesGifts(deadline: terms.deadline, at: now)
    }

    /// A bank gift counts by its booking date, however late the statement is uploaded.
    package func takesBankGift(bookedOn day: Day, in zone: TimeZone) -> Bool {
        guard !returnsItsMoney else { return false }
        switch state {
        case .open: return terms.deadline.map { day <= $0.day(in: zone) } ?? true
        case .closed, .fulfilled: return endedAt.map { day <= $0.day(in: zone) } ?? false
        case .unfulfilled: return false
        }
    }

    /// A payment through a provider counts by when it was made, however late it is heard of.
    package func takesGift(paidAt: Timestamp) -> Bool {
        !returnsItsMoney && (state == .open ? terms.deadline : endedAt).map { paidAt < $0 } ?? true
    }

    /// Whether whatever it holds belongs back with the givers.
    package var returnsItsMoney: Bool {
        removal != nil || state == .unfulfilled || (state == .closed && terms.allOrNothing)
    }

    package var maySpend: Bool { kind == .campaign && !returnsItsMoney && (!terms.allOrNothing || state == .fulfilled) }

    /// Whether anyone can find it, and so its gifts.
    var isPublic: Bool { visibility == .public && !isSecret }

    /// Whether its money goes straight on to its recipient's wallet.
    var hasHandedOver: Bool { kind == .wish && state == .fulfilled && !isSecret }

    /// Who is told what happens to it.
    package var peopleInTheKnow: [ID<Member>] { isSecret || recipient == owner ? [owner] : [owner] + recipients }

    var recipients: [ID<Member>] { [recipient, partner].compactMap { $0 } }

    func isFor(_ member: ID<Member>?) -> Bool { recipients.contains { $0 == member } }

    /// A campaign that is open to all is shared by its own address.
    var needsShareLink: Bool { removal == nil && (kind == .wish || (visibility != .public && visibility != .link)) }

    package func requireNotRefunding() throws {
        guard !isRefunding else {
            throw Problem(.wrongState, "This campaign's gifts are being refunded just now. Try again in a moment.")
        }
    }
}

extension Pot.State {
    func takesGifts(deadline: Timestamp?, at now: Timestamp) -> Bool {
        self == .open && deadline.map { now < $0 } ?? true
    }
}

extension PotRecord.Terms {
    /// A payment through a provider can keep an all-or-nothing verdict waiting this long.
    static let providerWaitDays = 7

    package static func checked(deadline: Timestamp, at now: Timestamp, field: String = "deadline") throws -> Timestamp
    {
        guard deadline > now else { throw Problem.invalid(field, "This date must lie ahead.") }
        // Five years can hold two leap days.
        guard deadline <= now.adding(days: 5 * 365 + 2) else {
            throw Problem.invalid(field, "This date can be at most five years away.")
        }
        return deadline
    }

    /// Givers to an all-or-nothing pot were promised a refund unless this goal is reached by this deadline.
    func checkChange(to new: PotRecord.Terms, raised: Int, hasSpent: Bool) throws {
        func locked(_ field: String, _ message: Message) -> Problem { Problem(.termsLocked, message, field: field) }
        guard allOrNothing else {
            guard new.allOrNothing, hasSpent || raised >= new.goal else { return }
            throw locked(
                "allOrNothing", Message("All or nothing needs a goal that is still ahead, and nothing spent yet."))
        }
        guard new.allOrNothing else {
            throw locked("allOrNothing", Message("People have given on the promise of all or nothing."))
        }
        guard new.goal >= goal else {
            throw locked("goal", Message("The goal cannot be lowered now that people have given."))
        }
        if let deadline, new.deadline.map({ $0 > deadline }) ?? true {
            throw locked("deadline", Message("The deadline cannot be put off now that people have given."))
        }
    }
}
