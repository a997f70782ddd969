import Foundation

/// An operation that takes a file. Over REST the file is the request's body, and other fields go in the query.
public protocol UploadOperation: APIOperation {
    static var maximumFileBytes: Int { get }
    var file: Data { get }
}

/// The output of an operation that returns a file. Over REST it is the reply's body.
public struct Download: Codable, Sendable {
    public var contentType: String
    public var content: Data

    public init(contentType: String, content: Data) {
        self.contentType = contentType
        self.content = content
    }
}
