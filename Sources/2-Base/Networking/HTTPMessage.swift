import Foundation

package struct HTTPRequest: Sendable {
    package var method: String
    /// As it was sent, with its percent escapes.
    package var path: String
    package var query: String
    /// By lower-case name.
    package var headers: [String: String]
    package var peerAddress: String
    package var body: Data
    /// The parts of a `multipart/form-data` body, by name. The body itself is then empty.
    package var parts: [String: FormPart]

    package init(
        method: String, path: String, query: String = "", headers: [String: String] = [:], peerAddress: String = "",
        body: Data = Data(), parts: [String: FormPart] = [:]
    ) {
        self.method = method
        self.path = path
        self.query = query
        self.headers = headers
        self.peerAddress = peerAddress
        self.body = body
        self.parts = parts
    }

    package var isMultipart: Bool { headers["content-type"]?.lowercased().hasPrefix("multipart/form-data") == true }

    package func cookie(_ name: String) -> String? {
        for pair in (headers["cookie"] ?? "").split(separator: ";") {
            let trimmed = pair.drop { $0 == " " }
            if trimmed.hasPrefix(name + "=") { return String(trimmed.dropFirst(name.count + 1)) }
        }
        return nil
    }
}

package struct FormPart: Sendable {
    package var content: Data
    package var fileName: String?

    package init(content: Data, fileName: String? = nil) {
        self.content = content
        self.fileName = fileName
    }
}

package struct HTTPResponse: Sendable {
    package var status: Int
    package var headers: [(name: String, value: String)]
    package var body: Data
    /// A regular file, which is sent whole in place of `body`.
    package var file: FileHandle?

    package init(status: Int = 200, contentType: String? = nil, body: Data = Data()) {
        self.status = status
        headers = contentType.map { [("Content-Type", $0)] } ?? []
        self.body = body
    }

    package mutating func add(_ name: String, _ value: String) {
        headers.append((name, value))
    }
}

/// Why a request's body was not taken.
package enum BodyRefusal: Sendable {
    case tooLarge(limitBytes: Int)
    case malformed
    /// Too many uploads are in memory, or the server is stopping.
    case busy
}

/// What the server calls. This is all that another HTTP implementation would have to serve.
package protocol HTTPHandler: Sendable {
    /// Asked once the headers have arrived, if a body of over 16 kB may follow.
    func bodyLimitBytes(for head: HTTPRequest) -> Int
    /// Asked before a large body is read. On a no it is dropped, and the request is answered as if it had none.
    func mayUpload(_ head: HTTPRequest, limitBytes: Int) async -> Bool
    /// Where the request is answered. Nil stands for Swift's own threads.
    func executor(for request: HTTPRequest) -> (any TaskExecutor)?
    func respond(to request: HTTPRequest) async -> HTTPResponse
    func respond(to head: HTTPRequest, refusing refusal: BodyRefusal) async -> HTTPResponse
}

package struct NetworkError: Error, CustomStringConvertible {
    package let description: String
}
