import CollettaAPI
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Carries one HTTP request. An app may supply its own, such as to pin a certificate.
public protocol Transport: Sendable {
    func send(_ request: TransportRequest) async throws -> TransportReply
}

public struct TransportRequest: Sendable {
    public var method: String
    public var url: URL
    public var headers: [String: String] = [:]
    public var body: Data?
    /// Unless set, longer than the longest that the server lets a call wait.
    public var timeoutSeconds: Double = 75
}

public struct TransportReply: Sendable {
    public var status: Int
    public var contentType: String?
    public var body: Data

    public init(status: Int, contentType: String? = nil, body: Data) {
        self.status = status
        self.contentType = contentType
        self.body = body
    }
}

public struct URLSessionTransport: Transport {
    private let session: URLSession

    public init(session: URLSession = URLSession(configuration: .ephemeral)) {
        self.session = session
    }

    public func send(_ request: TransportRequest) async throws -> TransportReply {
        var outgoing = URLRequest(url: request.url)
        // Linux heeds only the setter, and only whole seconds.
        outgoing.timeoutInterval = request.timeoutSeconds.rounded(.up)
        outgoing.httpMethod = request.method
        outgoing.allHTTPHeaderFields = request.headers
        outgoing.httpBody = request.body
        let (body, response) = try await session.data(for: outgoing)
        return TransportReply(
            status: (response as? HTTPURLResponse)?.statusCode ?? 0, contentType: response.mimeType, body: body)
    }
}

extension TransportRequest {
    package init(postingJSON json: Data, to url: URL) {
        self.init(method: "POST", url: url, headers: ["Content-Type": "application/json"], body: json)
    }

    /// Each field goes where the operation's route has it: in the path, a header, the query or the body.
    init<Operation: APIOperation>(_ operation: Operation, server: URL) throws(ClientError) {
        let route = Operation.route
        let file = (operation as? any UploadOperation)?.file
        let encoder = JSONEncoder()
        // A file goes as the body, so it need not be spelt out here.
        if file != nil { encoder.dataEncodingStrategy = .custom { _, encoder in try "".encode(to: encoder) } }
        guard var fields = try? operation.fieldsToSend(using: encoder) else {
            throw .notSent("The operation has no JSON form.")
        }
        method = route.method.rawValue
        for (field, header) in route.headers { headers[header] = fields.removeValue(forKey: field)?.string }
        var address = route.path.split(separator: "/").map { segment in
            "/"
                + (segment.hasPrefix("{")
                    ? Self.escaped(fields.removeValue(forKey: String(segment.dropFirst().dropLast())))
                    : String(segment))
        }.joined()

        if let file {
            (fields["file"], body, headers["Content-Type"]) = (nil, file, "application/octet-stream")
        } else if route.method == .post || route.method == .put {
            (body, headers["Content-Type"]) = (try? encoder.encode(fields), "application/json")
            fields = [:]
        }
        if !fields.isEmpty {
            address += "?" + fields.keys.sorted().map { $0 + "=" + Self.escaped(fields[$0]) }.joined(separator: "&")
        }
        guard let url = URL(string: address, relativeTo: server)?.absoluteURL else {
            throw .notSent("The address is malformed.")
        }
        self.url = url
    }

    private static func escaped(_ value: JSONValue?) -> String {
        let text =
            switch value {
            case .string(let text): text
            case .number(let number): String(number)
            case .bool(let truth): String(truth)
            default: ""
            }
        let unreserved = CharacterSet(
            charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.~")
        return text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
    }
}
