import Foundation
import Networking
import Testing

struct KeptConnectionTests {
    @Test func `a connection that a service opened takes no user's address past the public-address rule`() async throws
    {
        try await World.serve { _, server in
            let client = HTTPClient().keepingConnections()
            let url = server.absoluteString + "/health"
            let first = try client.send(HTTPClient.Request(url: url))

            let fromUser = Result { try client.send(HTTPClient.Request(url: url, isUntrusted: true)) }

            #expect(first.status == 200)
            #expect(throws: HTTPClient.Failure.notPublic) { try fromUser.get() }
            let again = try client.send(HTTPClient.Request(url: url))
            #expect(again.status == 200)
        }
    }
}
