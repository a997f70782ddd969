/// Payouts that go to the bank together.
public struct PayoutBatch: Codable, Sendable {
    public enum State: String, Choice {
        /// For an operator to download, and upload to the bank.
        case file
        /// On its way to Fio.
        case sending
        /// Fio has it, and waits for a person to confirm it there.
        case sent
        /// Fio took none of it.
        case refused
        /// Fio's answer was lost. An operator must look whether it arrived.
        case unknown
    }

    public enum Format: String, Choice {
        case version9 = "pain.001.001.09"
        case version3 = "pain.001.001.03"
        /// Fio banka's own XML.
        case fio
    }

    /// The id of the batch of payouts.
    public var id: ID<PayoutBatch>
    /// How it gets to the bank, and how far that is. It does not change when its payouts are settled.
    public var state: State
    /// Its message id at the bank.
    /// - Example: "RF032026000121"
    public var reference: String
    /// How many payouts it has.
    /// - Example: 1
    public var count: Int
    /// The sum of its payouts.
    public var total: Money
    /// The sum of its payouts that are neither settled nor rejected yet.
    public var outstanding: Money
    /// What Fio said about it, such as why it was refused.
    public var note: String?
    /// When it was made.
    public var createdAt: Timestamp
    /// When its file was first downloaded.
    public var downloadedAt: Timestamp?
    /// Whether its file can be downloaded now: the first time, and once for each copy that is asked for.
    /// - Example: true
    public var mayDownload: Bool?
    /// The formats that its file can have, while it is a file with something outstanding. The first is the one for this
    /// account's bank.
    /// - Example: ["pain.001.001.09", "pain.001.001.03"]
    public var formats: [Format]?

    public init(
        id: ID<PayoutBatch>, state: State, reference: String, count: Int, total: Money, outstanding: Money,
        note: String? = nil, createdAt: Timestamp, downloadedAt: Timestamp? = nil, mayDownload: Bool? = nil,
        formats: [Format]? = nil
    ) {
        self.id = id
        self.state = state
        self.reference = reference
        self.count = count
        self.total = total
        self.outstanding = outstanding
        self.note = note
        self.createdAt = createdAt
        self.downloadedAt = downloadedAt
        self.mayDownload = mayDownload
        self.formats = formats
    }
}

public struct ListPayouts: PagedOperation {
    public typealias Output = Page<Payout>
    package static let operationName = "ListPayouts"
    public static let route = Route(.get, "/v1/office/payouts", .staff, "List payouts, newest first")

    /// Only payouts in this state.
    /// - Example: "requested"
    public var state: Payout.State?
    /// Only the payouts of the batch with this id.
    public var batch: ID<PayoutBatch>?
    public var limit: Int?
    public var cursor: String?

    public init(state: Payout.State? = nil, batch: ID<PayoutBatch>? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.state = state
        self.batch = batch
        self.limit = limit
        self.cursor = cursor
    }
}

public struct PayPayoutByHand: APIOperation {
    public typealias Output = Payout
    package static let operationName = "PayPayoutByHand"
    public static let route = Route(
        .post, "/v1/office/payouts/{id}/by-hand", .operator,
        "Keep a request out of batches and from being cancelled, to send it by hand", problems: [.wrongState])

    /// The id of the payout.
    public var id: ID<Payout>

    public init(id: ID<Payout>) {
        self.id = id
    }
}

public struct ReleasePayout: APIOperation {
    public typealias Output = Payout
    package static let operationName = "ReleasePayout"
    public static let route = Route(
        .post, "/v1/office/payouts/{id}/release", .operator, "End the wait of another member's payout to a new account",
        problems: [.wrongState])

    /// The id of the payout.
    public var id: ID<Payout>

    public init(id: ID<Payout>) {
        self.id = id
    }
}

public struct RejectPayout: APIOperation {
    public typealias Output = Payout
    package static let operationName = "RejectPayout"
    public static let route = Route(
        .post, "/v1/office/payouts/{id}/rejection", .operator,
        "Refuse a request, or record that the bank refused a payout. Its money is free again once it cannot have left",
        problems: [.wrongState])

    /// The id of the payout.
    public var id: ID<Payout>
    /// The reason, which its requester reads, in at most 200 characters.
    /// - Example: "The invoice is missing."
    public var note: String?
    /// For a refund whose account was not the cause: true puts it into the next batch, instead of waiting for a claim.
    public var keepsAccount: Bool?

    public init(id: ID<Payout>, note: String? = nil, keepsAccount: Bool? = nil) {
        self.id = id
        self.note = note
        self.keepsAccount = keepsAccount
    }
}

public struct CreatePayoutBatch: APIOperation {
    public typealias Output = PayoutBatch
    package static let operationName = "CreatePayoutBatch"
    public static let route = Route(
        .post, "/v1/office/payout-batches", .operator,
        "Put the requested payouts, and the refunds owed to known accounts, in a batch of at most 200",
        problems: [.wrongState])

    /// True sends it to Fio, instead of making a file.
    public var sendToFio: Bool?
    /// The `payoutsWaiting` of the books as the operator saw them. If that has changed since, nothing is done.
    public var expectedTotal: Money?
    /// The id of the newest request that the operator saw. If there is a newer one, nothing is done.
    public var newestSeen: ID<Payout>?
    /// The `selection` of the next batch as the operator saw it. If that has changed since, nothing is done.
    public var selection: String?

    public init(
        sendToFio: Bool? = nil, expectedTotal: Money? = nil, newestSeen: ID<Payout>? = nil, selection: String? = nil
    ) {
        self.sendToFio = sendToFio
        self.expectedTotal = expectedTotal
        self.newestSeen = newestSeen
        self.selection = selection
    }
}

public struct GetPayoutBatch: APIOperation {
    public typealias Output = PayoutBatch
    package static let operationName = "GetPayoutBatch"
    public static let route = Route(.get, "/v1/office/payout-batches/{id}", .staff, "Read a batch of payouts")

    /// The id of the batch of payouts.
    public var id: ID<PayoutBatch>

    public init(id: ID<PayoutBatch>) {
        self.id = id
    }
}

public struct ListPayoutBatches: PagedOperation {
    public typealias Output = Page<PayoutBatch>
    package static let operationName = "ListPayoutBatches"
    public static let route = Route(.get, "/v1/office/payout-batches", .staff, "List batches of payouts, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DownloadPayoutBatch: APIOperation {
    public typealias Output = Download
    package static let operationName = "DownloadPayoutBatch"
    public static let route = Route(
        .get, "/v1/office/payout-batches/{id}/file", .operator,
        "Download a batch's outstanding payouts for the bank. It works once, and is recorded",
        problems: [.wrongState])

    /// The id of the batch of payouts.
    public var id: ID<PayoutBatch>
    /// The file's format: the first of the batch's `formats`, unless given.
    public var format: PayoutBatch.Format?

    public init(id: ID<PayoutBatch>, format: PayoutBatch.Format? = nil) {
        self.id = id
        self.format = format
    }
}

public struct AllowBatchCopy: APIOperation {
    public typealias Output = PayoutBatch
    package static let operationName = "AllowBatchCopy"
    public static let route = Route(
        .post, "/v1/office/payout-batches/{id}/copies", .operator,
        "Allow one more download of a batch's file. It has the same message id", problems: [.wrongState])

    /// The id of the batch of payouts.
    public var id: ID<PayoutBatch>

    public init(id: ID<PayoutBatch>) {
        self.id = id
    }
}

public struct UpdatePayoutBatch: APIOperation {
    public typealias Output = PayoutBatch
    package static let operationName = "UpdatePayoutBatch"
    public static let route = Route(
        .put, "/v1/office/payout-batches/{id}", .operator,
        "Mark an unknown batch as sent or refused, or turn a refused one into a file or send it again",
        problems: [.wrongState])

    /// The id of the batch of payouts.
    public var id: ID<PayoutBatch>
    /// Its new state: `sent` or `refused` for an `unknown` batch, and `file` or `sending` for a `refused` one.
    public var state: PayoutBatch.State

    public init(id: ID<PayoutBatch>, state: PayoutBatch.State) {
        self.id = id
        self.state = state
    }
}
