import Foundation

/// An invoice or a till receipt. It is dropped after a day unless something uses it.
public struct Receipt: Codable, Sendable {
    /// The id of the uploaded receipt.
    public var id: ID<Receipt>

    public init(id: ID<Receipt>) {
        self.id = id
    }
}

public struct UploadReceipt: UploadOperation {
    public typealias Output = Receipt
    package static let operationName = "UploadReceipt"
    public static let route = Route(
        .post, "/v1/receipts", .member, "Upload a receipt: a PDF or a picture", problems: [.unreadableFile],
        traits: .guarded)
    public static let maximumFileBytes = 20 << 20

    public var file: Data

    public init(file: Data) {
        self.file = file
    }
}

public struct GetReceipt: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetReceipt"
    public static let route = Route(
        .get, "/v1/receipts/{id}", .member, "Download a receipt, as its uploader, an owner or the staff")

    /// The id of the uploaded receipt.
    public var id: ID<Receipt>

    public init(id: ID<Receipt>) {
        self.id = id
    }
}

public struct GetReceiptPicture: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetReceiptPicture"
    public static let route = Route(
        .get, "/v1/receipts/{id}/picture", .member, "Download a photographed receipt as an upright JPEG",
        problems: [.unreadableFile])

    /// The id of the uploaded receipt.
    public var id: ID<Receipt>

    public init(id: ID<Receipt>) {
        self.id = id
    }
}
