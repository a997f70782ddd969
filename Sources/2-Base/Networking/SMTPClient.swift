import CCurl
import Foundation

let curlIsReady: Bool = curl_global_init(Int(CURL_GLOBAL_ALL)) == CURLE_OK

/// Hands messages to one mail server, through libcurl. Its calls block.
package struct SMTPClient: Sendable {
    /// `smtp://host:587`, or `smtps://host:465` for TLS from the start.
    package var url: String
    package var username: String?
    package var password: String?
    /// Whether an `smtp://` server must offer STARTTLS.
    package var requiresTLS: Bool
    /// A PEM file of authorities to trust instead of the system's.
    package var authoritiesFile: String?
    /// Where people reach this server. The mail server is greeted with its host name.
    package var siteURL: String?

    package init(
        url: String, username: String? = nil, password: String? = nil, requiresTLS: Bool,
        authoritiesFile: String? = nil, siteURL: String? = nil
    ) {
        self.url = url
        self.username = username
        self.password = password
        self.requiresTLS = requiresTLS
        self.authoritiesFile = authoritiesFile
        self.siteURL = siteURL
    }

    private final class Upload {
        var rest: Data

        init(_ message: Data) {
            rest = message
        }
    }

    package func send(_ message: Data, from sender: String, to recipient: String) throws {
        try converse(message, from: sender, to: recipient, onlyConnects: false)
    }

    /// Connects and signs in, and sends nothing.
    package func checkLogin() throws {
        try converse(Data(), from: "", to: "", onlyConnects: true)
    }

    /// libcurl greets with the address's path. Without one it takes the machine's bare name, which mail servers
    /// distrust or refuse. A path that the operator gave stays.
    private func urlWithGreeting(from sender: String) -> String {
        let senderDomain = sender.split(separator: "@").last.map { String($0) }
        guard let name = siteName ?? senderDomain, let server = url.wholeMatch(of: /(smtps?:\/\/[^\/?#]+)\/?/) else {
            return url
        }
        return "\(server.1)/\(name)"
    }

    /// Nil for a site that has no full host name, such as `localhost` or an IP address.
    private var siteName: String? {
        guard let siteURL, let place = HTTPClient.hostAndPort(of: siteURL) else { return nil }
        let host = HTTPClient.host(in: place)
        return host.contains(".") && IPAddress(host) == nil ? host : nil
    }

    private func converse(_ message: Data, from sender: String, to recipient: String, onlyConnects: Bool) throws {
        guard curlIsReady, let curl = curl_easy_init() else {
            throw NetworkError(description: "libcurl could not start.")
        }
        let recipients = curl_slist_append(nil, "<\(recipient)>")
        let upload = Unmanaged.passRetained(Upload(message))
        let reason = UnsafeMutablePointer<CChar>.allocate(capacity: Int(CURL_ERROR_SIZE))
        reason.pointee = 0
        defer {
            curl_easy_cleanup(curl)
            curl_slist_free_all(recipients)
            upload.release()
            reason.deallocate()
        }
        let texts: [(CURLoption, String?)] = [
            (CURLOPT_URL, urlWithGreeting(from: sender)), (CURLOPT_PROTOCOLS_STR, "smtp,smtps"), (CURLOPT_PROXY, ""),
            (CURLOPT_MAIL_FROM, "<\(sender)>"), (CURLOPT_USERNAME, username), (CURLOPT_PASSWORD, password),
            (CURLOPT_CAINFO, authoritiesFile),
        ]
        let numbers: [(CURLoption, Int)] = [
            (onlyConnects ? CURLOPT_CONNECT_ONLY : CURLOPT_UPLOAD, 1), (CURLOPT_NOSIGNAL, 1),
            (CURLOPT_CONNECTTIMEOUT, 10), (CURLOPT_TIMEOUT, 25),
            (CURLOPT_USE_SSL, Int((requiresTLS ? CURLUSESSL_ALL : CURLUSESSL_NONE).rawValue)),
        ]
        setOptions(of: curl, texts: texts, numbers: numbers)
        colletta_curl_set_pointer(curl, CURLOPT_MAIL_RCPT, recipients)
        colletta_curl_set_pointer(curl, CURLOPT_ERRORBUFFER, reason)
        colletta_curl_set_pointer(curl, CURLOPT_READDATA, upload.toOpaque())
        colletta_curl_set_reader(curl) { buffer, size, count, upload in
            guard let buffer, let upload else { return 0 }
            let source = Unmanaged<Upload>.fromOpaque(upload).takeUnretainedValue()
            let copied = source.rest.copyBytes(to: UnsafeMutableBufferPointer(start: buffer, count: size * count))
            source.rest = source.rest.dropFirst(copied)
            return copied
        }
        let status = curl_easy_perform(curl)
        guard status == CURLE_OK else {
            let detail = reason.pointee == 0 ? String(cString: curl_easy_strerror(status)) : String(cString: reason)
            throw MailServerError(
                status,
                description: "The mail server did not take the \(onlyConnects ? "connection" : "message"): \(detail)")
        }
    }
}
