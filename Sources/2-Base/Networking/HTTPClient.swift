import CCurl
import CMicroHTTPD
import Foundation

/// Makes HTTP requests through libcurl, over HTTP/2 where the server offers it. Its calls block.
package struct HTTPClient: Sendable {
    /// A PEM file of authorities to trust instead of the system's.
    package var authoritiesFile: String?
    /// `host:port` pairs that a user's address may name although they are not public.
    package var exceptions: Set<String>

    /// Hosts of services that may be called without TLS, besides this machine.
    package var plainHosts: Set<String> = []
    private var keptConnections: KeptConnections?

    package init(authoritiesFile: String? = nil, exceptions: Set<String> = []) {
        self.authoritiesFile = authoritiesFile
        self.exceptions = exceptions
    }

    /// A client that keeps its connections open for later requests, and shares them with no other.
    ///
    /// It is only for requests that may arrive twice, never for an order to pay: libcurl silently sends a request
    /// again if a kept connection closes without an answer.
    package func keepingConnections() -> HTTPClient {
        var client = self
        client.keptConnections = KeptConnections()
        return client
    }

    /// The value of an `Authorization` header.
    package static func basicAuthorization(user: String, password: String) -> String {
        "Basic " + Data("\(user):\(password)".utf8).base64EncodedString()
    }

    package struct Request: Sendable {
        package var url: String
        /// With a body it is a POST, and follows no redirect.
        package var body: Data?
        package var headers: [String: String]
        /// Whether the address came from a user, and so may lead only to public addresses.
        package var isUntrusted: Bool
        package var timeoutSeconds: Int
        package var limitBytes: Int
        /// For any but GET and POST.
        package var method: String?
        package var signing: AWSSigning?

        package init(
            url: String, body: Data? = nil, headers: [String: String] = [:], isUntrusted: Bool = false,
            timeoutSeconds: Int = 15, limitBytes: Int = 1 << 20
        ) {
            self.url = url
            self.body = body
            self.headers = headers
            self.isUntrusted = isUntrusted
            self.timeoutSeconds = timeoutSeconds
            self.limitBytes = limitBytes
        }
    }

    /// Amazon's signature, version 4.
    package struct AWSSigning: Sendable {
        let scope: String
        let login: String

        package init(service: String, region: String, accessKey: String, secret: String) {
            scope = "aws:amz:\(region):\(service)"
            login = accessKey + ":" + secret
        }
    }

    package struct Reply: Sendable {
        package var status: Int
        /// After redirects.
        package var url: String
        package var contentType: String?
        package var retryAfterSeconds: Int?
        /// The `Request-Id` header, by which a service's support finds the call.
        package var requestID: String?
        package var body: Data
        /// The `ETag` header.
        package var entityTag: String?
    }

    package enum Failure: Error, Equatable, CustomStringConvertible {
        case badAddress, notPublic, notEncrypted, timedOut, tooLarge
        /// libcurl's words, which never hold the address: it may carry a secret.
        case other(String)

        package var description: String {
            switch self {
            case .badAddress: "The address is malformed"
            case .notPublic: "The address is not public"
            case .notEncrypted: "The address is plain http, and not on this machine"
            case .timedOut: "The answer took too long"
            case .tooLarge: "The answer is too large"
            case .other(let words): words
            }
        }
    }

    private final class Transfer {
        var body = Data()
        var received = 0
        var failure: Failure?
        let limitBytes: Int
        let file: FileHandle?
        let mustBePublic: Bool

        init(limitBytes: Int, file: FileHandle?, mustBePublic: Bool) {
            self.limitBytes = limitBytes
            self.file = file
            self.mustBePublic = mustBePublic
        }

        func take(_ piece: Data) -> Bool {
            received += piece.count
            guard received <= limitBytes else {
                failure = .tooLarge
                return false
            }
            guard let file else {
                body.append(piece)
                return true
            }
            return (try? file.write(contentsOf: piece)) != nil
        }
    }

    /// With a `file`, the body goes there instead of into memory.
    package func send(_ request: Request, to file: FileHandle? = nil) throws(Failure) -> Reply {
        let deadline = ContinuousClock.now + .seconds(request.timeoutSeconds)
        var hop = request
        // Redirects are followed here, so that each address is judged on its own.
        for _ in 0..<6 {
            let (reply, next) = try perform(hop, within: deadline - .now, file: file)
            guard let next, request.body == nil, request.isUntrusted else { return reply }
            try? file?.truncate(atOffset: 0)
            hop.url = next
        }
        throw .other("Too many redirects")
    }

    private func perform(_ request: Request, within time: Duration, file: FileHandle?) throws(Failure) -> (
        Reply, next: String?
    ) {
        guard let place = Self.hostAndPort(of: request.url) else { throw .badAddress }
        guard request.isUntrusted || isSafeForSecrets(request.url) else { throw .notEncrypted }
        let destination = KeptConnections.Destination(
            hostAndPort: place, mustBePublic: request.isUntrusted && !exceptions.contains(place))
        guard curlIsReady, let curl = keptConnections?.take(to: destination) ?? curl_easy_init() else {
            throw .other("libcurl could not start")
        }
        let transfer = Transfer(limitBytes: request.limitBytes, file: file, mustBePublic: destination.mustBePublic)
        var isAnswered = false
        // libcurl 7.88 would sign the removal of a header as if it were sent.
        let headers = request.headers.reduce(request.signing == nil ? curl_slist_append(nil, "Expect:") : nil) {
            curl_slist_append($0, "\($1.key): \($1.value)")
        }
        defer {
            if isAnswered, let keptConnections {
                keptConnections.keep(curl, to: destination)
            } else {
                curl_easy_cleanup(curl)
            }
            curl_slist_free_all(headers)
            withExtendedLifetime(transfer) {}
        }
        setOptions(
            of: curl,
            texts: [
                (CURLOPT_URL, request.url), (CURLOPT_PROTOCOLS_STR, "http,https"), (CURLOPT_PROXY, ""),
                (CURLOPT_ACCEPT_ENCODING, ""),
                (CURLOPT_USERAGENT, "Mozilla/5.0 (compatible; Colletta)"), (CURLOPT_CAINFO, authoritiesFile),
                (CURLOPT_CUSTOMREQUEST, request.method), (CURLOPT_AWS_SIGV4, request.signing?.scope),
                (CURLOPT_USERPWD, request.signing?.login),
            ],
            numbers: [
                (CURLOPT_NOSIGNAL, 1), (CURLOPT_TIMEOUT_MS, max(1, Int(time.attoseconds / 1_000_000_000_000_000))),
                // Without keep-alive probes, a router on the way would forget an idle connection.
                (CURLOPT_TCP_KEEPALIVE, 1), (CURLOPT_MAXAGE_CONN, KeptConnections.idleSeconds),
            ])
        colletta_curl_set_pointer(curl, CURLOPT_HTTPHEADER, headers)
        if let body = request.body {
            colletta_curl_set_number(curl, CURLOPT_POSTFIELDSIZE, body.count)
            var bytes = Array(body) + [0]
            colletta_curl_set_pointer(curl, CURLOPT_COPYPOSTFIELDS, &bytes)
        }
        colletta_curl_set_pointer(curl, CURLOPT_WRITEDATA, Unmanaged.passUnretained(transfer).toOpaque())
        colletta_curl_set_writer(curl) { bytes, _, count, transfer in
            guard let bytes, let transfer else { return 0 }
            return Unmanaged<Transfer>.fromOpaque(transfer).takeUnretainedValue().take(Data(bytes: bytes, count: count))
                ? count : 0
        }
        Self.openSockets(of: curl, for: transfer)

        let status = curl_easy_perform(curl)
        guard status == CURLE_OK else {
            throw transfer.failure
                ?? (status == CURLE_OPERATION_TIMEDOUT
                    ? .timedOut : .other(String(cString: curl_easy_strerror(status))))
        }
        isAnswered = true
        func text(_ info: CURLINFO) -> String? { colletta_curl_get_text(curl, info).map { String(cString: $0) } }
        let wait = colletta_curl_get_number(curl, CURLINFO_RETRY_AFTER)
        let reply = Reply(
            status: colletta_curl_get_number(curl, CURLINFO_RESPONSE_CODE), url: request.url,
            contentType: text(CURLINFO_CONTENT_TYPE),
            retryAfterSeconds: wait > 0 ? wait : nil,
            requestID: colletta_curl_get_header(curl, "Request-Id").map { String(cString: $0) }, body: transfer.body,
            entityTag: colletta_curl_get_header(curl, "ETag").map { String(cString: $0) })
        return (reply, text(CURLINFO_REDIRECT_URL))
    }

    /// The address is checked as each socket is opened, after the name was resolved, so DNS cannot change it later.
    /// No child process inherits the socket.
    private static func openSockets(of curl: UnsafeMutableRawPointer, for transfer: Transfer) {
        colletta_curl_set_pointer(curl, CURLOPT_OPENSOCKETDATA, Unmanaged.passUnretained(transfer).toOpaque())
        colletta_curl_set_socket_opener(curl) { transfer, _, target in
            guard let transfer, let target else { return -1 }
            let opening = Unmanaged<Transfer>.fromOpaque(transfer).takeUnretainedValue()
            if opening.mustBePublic, IPAddress(colletta_curl_address(target))?.isPublic != true {
                opening.failure = .notPublic
                return -1
            }
            return socket(
                target.pointee.family, target.pointee.socktype | colletta_socket_close_on_exec, target.pointee.protocol)
        }
    }

    /// A service's requests carry its keys, and its answers move money.
    package func isSafeForSecrets(_ url: String) -> Bool {
        if url.lowercased().hasPrefix("https://") { return true }
        guard let host = Self.hostAndPort(of: url).map(Self.host) else { return false }
        return host == "localhost" || IPAddress(host)?.isLoopback == true || plainHosts.contains(host)
    }

    /// Of what `hostAndPort` gives, without the brackets of an IPv6 address.
    package static func host(in place: String) -> String {
        place.prefix(upTo: place.lastIndex(of: ":") ?? place.endIndex).trimmingCharacters(in: ["[", "]"])
    }

    /// As libcurl itself reads the address, so that the two cannot disagree.
    package static func hostAndPort(of url: String) -> String? {
        let parser = curl_url()
        defer { curl_url_cleanup(parser) }
        func part(_ part: CURLUPart) -> String? {
            var text: UnsafeMutablePointer<CChar>?
            defer { curl_free(text) }
            curl_url_get(parser, part, &text, UInt32(CURLU_DEFAULT_PORT))
            return text.map { String(cString: $0).lowercased() }
        }
        guard curl_url_set(parser, CURLUPART_URL, url, 0) == CURLUE_OK,
            ["http", "https"].contains(part(CURLUPART_SCHEME)),
            let host = part(CURLUPART_HOST), let port = part(CURLUPART_PORT)
        else { return nil }
        return "\(host):\(port)"
    }
}

/// A text that is nil is left unset.
func setOptions(of curl: UnsafeMutableRawPointer, texts: [(CURLoption, String?)], numbers: [(CURLoption, Int)]) {
    for case (let option, let text?) in texts { colletta_curl_set_text(curl, option, text) }
    for (option, number) in numbers { colletta_curl_set_number(curl, option, number) }
}

extension IPAddress {
    private static let special = [
        "0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24",
        "192.0.2.0/24",
        "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3",
        "2001::/23",
        "2001:db8::/32", "2002::/16", "3fff::/20",
    ].compactMap(IPRange.init)

    /// Whether it is an ordinary address on the internet. Of IPv6, only global unicast (2000::/3) can be.
    package var isPublic: Bool {
        (bytes.count == 4 || bytes[0] & 0xE0 == 0x20) && !Self.special.contains { $0.contains(self) }
    }

    package var isLoopback: Bool { Self.loopback.contains { $0.contains(self) } }

    private static let loopback = ["127.0.0.0/8", "::1/128"].compactMap(IPRange.init)
}
