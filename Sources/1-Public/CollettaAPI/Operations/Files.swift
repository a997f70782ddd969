import Foundation

/// An operation that takes a file. Over REST the file is the request's body, and other fields go in the query.
public protocol UploadOperation: APIOperation {
    static var maximumFileBytes: Int { get }
    /// The file's bytes, sent as the whole body of the request and not as a multipart form.
    var file: Data { get }
}

/// The output of an operation that returns a file. Over REST it is the reply's body.
public struct Download: Codable, Sendable {
    /// The file's media type.
    /// - Example: "application/pdf"
    public var contentType: String
    /// The file's bytes.
    public var content: Data
    /// On the server, an open file that is sent in place of `content`.
    package var file: FileHandle?

    private enum CodingKeys: String, CodingKey {
        case contentType, content
    }

    public init(contentType: String, content: Data) {
        self.contentType = contentType
        self.content = content
    }

    package init(contentType: String, file: FileHandle) {
        self.init(contentType: contentType, content: Data())
        self.file = file
    }
}
