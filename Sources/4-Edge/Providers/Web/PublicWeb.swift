import CollettaAPI
import Formats
import Foundation
import Kernel
import Networking

package struct PublicWeb: WebFetcher {
    package let client: HTTPClient

    package init(client: HTTPClient) {
        self.client = client
    }

    package func fetch(_ address: WebAddress, limitBytes: Int) throws -> FetchedFile {
        let accepted = ["Accept": "text/html,image/jpeg,image/png,image/webp,*/*;q=0.5"]
        let reply = try send(
            .init(url: address.text, headers: accepted, isUntrusted: true, timeoutSeconds: 8, limitBytes: limitBytes))
        return FetchedFile(content: reply.body, address: reply.url, contentType: reply.contentType)
    }

    package func download(_ address: WebAddress, limitBytes: Int, to file: FileHandle) throws {
        try send(.init(url: address.text, isUntrusted: true, timeoutSeconds: 600, limitBytes: limitBytes), to: file)
    }

    @discardableResult
    private func send(_ request: HTTPClient.Request, to file: FileHandle? = nil) throws -> HTTPClient.Reply {
        let reason: Message
        do {
            let reply = try client.send(request, to: file)
            if reply.status == 200 { return reply }
            reason =
                [404, 410].contains(reply.status)
                ? Message("The shop has no such page.")
                : Message("The shop would not show this page to our server. Fill in the wish by hand.")
        } catch {
            reason =
                switch error {
                case .badAddress, .notPublic: Message("This address is not on the public internet.")
                case .timedOut: Message("The shop took longer than \(request.timeoutSeconds) seconds to answer.")
                case .tooLarge: Problem.tooLarge(limitBytes: request.limitBytes).message
                case .notEncrypted, .other: Message("The shop could not be reached.")
                }
        }
        throw Problem(.unreachable, reason, field: "link")
    }
}

extension PublicWeb: WebhookSender {
    package func requireFitForPosting(_ address: WebAddress, field: String) throws {
        guard let place = HTTPClient.hostAndPort(of: address.text), URL(string: address.text)?.user() == nil else {
            throw Problem.invalid(
                field, "Enter an address that starts with https://, and has no user name or password.")
        }
        if client.exceptions.contains(place) { return }
        let host = HTTPClient.host(in: place)
        guard IPAddress(host)?.isPublic ?? (host.contains(".") && !host.hasSuffix(".localhost")) else {
            throw Problem.invalid(field, "This address is not on the public internet.")
        }
        guard address.text.lowercased().hasPrefix("https://") else {
            throw Problem.invalid(field, "Enter an address that starts with https://.")
        }
    }

    package func post(_ body: Data, to url: String, headers: [String: String], timeoutSeconds: Int) -> PostAnswer {
        do {
            let request = HTTPClient.Request(
                url: url, body: body, headers: headers, isUntrusted: true, timeoutSeconds: timeoutSeconds,
                limitBytes: 100 << 20)
            let reply = try client.send(request, to: .nullDevice)
            return PostAnswer(status: reply.status, retryAfterSeconds: reply.retryAfterSeconds)
        } catch {
            return PostAnswer(failure: error.description)
        }
    }
}
