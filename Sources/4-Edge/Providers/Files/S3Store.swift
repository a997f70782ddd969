import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Synchronization

/// Keeps files in a bucket of any S3-compatible store, addressed by path.
package final class S3Store: FileStore {
    private let client: HTTPClient
    /// Such as `https://s3.example.org/bucket`.
    private let bucketURL: String
    private let signing: HTTPClient.AWSSigning
    /// Whether an operator typed the address, which may then lead only to the public internet.
    private let isUntrusted: Bool
    /// After a call that timed out, others fail at once. Else they would queue for threads, with jobs waiting behind them.
    private let pausedUntil = Mutex(ContinuousClock.now)

    private static let timeoutSeconds = 30

    package init(
        client: HTTPClient, bucketURL: String, region: String, accessKey: String, secret: String,
        isUntrusted: Bool = false
    ) {
        self.isUntrusted = isUntrusted
        self.client = client
        self.bucketURL = bucketURL
        signing = HTTPClient.AWSSigning(service: "s3", region: region, accessKey: accessKey, secret: secret)
    }

    /// It sets no condition, since Backblaze B2 refuses `If-None-Match`.
    package func write(_ content: Data, named name: String) throws {
        _ = try call("PUT", Self.path(of: name), body: content, accepting: [200])
    }

    package func read(named name: String) throws -> Data? {
        let reply = try call("GET", Self.path(of: name), accepting: [200, 404])
        return reply.status == 200 ? reply.body : nil
    }

    package func delete(named name: String) throws {
        _ = try call("DELETE", Self.path(of: name), accepting: [200, 204, 404])
    }

    static func path(of name: String) -> String { "/" + URLEncoding.encode(name) }

    /// `address` follows the bucket's.
    func call(_ method: String, _ address: String, body: Data? = nil, accepting statuses: [Int], seconds: Int? = nil)
        throws -> HTTPClient.Reply
    {
        var request = HTTPClient.Request(
            url: bucketURL + address, body: body, isUntrusted: isUntrusted,
            timeoutSeconds: seconds ?? Self.timeoutSeconds, limitBytes: 32 << 20)
        request.method = method
        request.signing = signing
        // libcurl signs this header, but does not add it.
        request.headers["x-amz-content-sha256"] = sha256(body ?? Data()).hexadecimal
        if body != nil { request.headers["Content-Type"] = "application/octet-stream" }
        var reply = try send(request)
        if reply.status >= 500 { reply = try send(request) }
        // A bucket that is missing must not pass for a file that is.
        let code =
            reply.status < 300
            ? nil : String(decoding: reply.body.prefix(2000), as: UTF8.self).firstMatch(of: /<Code>(\w+)</)?.1
        guard statuses.contains(reply.status), code != "NoSuchBucket" else {
            throw ServiceFailure(description: "The S3 store answered \(reply.status) \(code ?? "")")
        }
        return reply
    }

    private func send(_ request: HTTPClient.Request) throws -> HTTPClient.Reply {
        guard pausedUntil.withLock({ $0 <= .now }) else { throw HTTPClient.Failure.timedOut }
        do {
            return try client.send(request)
        } catch {
            if error == .timedOut { pausedUntil.withLock { $0 = .now + .seconds(Self.timeoutSeconds) } }
            throw error
        }
    }
}
