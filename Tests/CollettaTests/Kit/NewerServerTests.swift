import CollettaAPI
import CollettaClient
import CollettaKit
import Foundation
import Synchronization
import Testing

/// Answers every request with one reply, in the envelope or bare, and notes the input.
private final class NewerServer: Transport {
    private let reply: String
    private let inputs = Mutex<[JSONValue]>([])

    init(replying reply: String) {
        self.reply = reply
    }

    var lastInput: JSONValue? { inputs.withLock { $0.last } }

    func send(_ request: TransportRequest) throws -> TransportReply {
        let sent = try JSONDecoder().decode(JSONValue.self, from: request.body ?? Data("{}".utf8))
        inputs.withLock { $0.append(sent["req"]?["header"] ?? sent) }
        let body = sent["req"]?["op"]?.string.map { #"{"res":{"op":"\#($0)","header":\#(reply)}}"# } ?? reply
        return TransportReply(status: 200, body: Data(body.utf8))
    }
}

/// Both Swift libraries, before a server that knows more than they do.
struct NewerServerTests {
    private static let controls = """
        {"blocked":["atm","crypto"],"allowedCategories":["space"],"maximumRisk":{"score":7},
         "limits":[{"period":"day","count":3,"perMerchant":true},{"period":"year","count":99}]}
        """
    private static let card = """
        {"id":"c1","label":"Bank","state":"active","issuer":"brandNew","funding":{"kind":"linked"},"awaits":"moon",
         "roles":["auditor","holder"],"isFrozen":false,"meters":[7],"timeZone":"UTC","country":"DE","ratio":0.5,
         "createdAt":"2027-01-01T00:00:00Z","layers":[{"scope":"card","role":"holder","controls":\(controls)}]}
        """

    private func json(_ text: String) throws -> JSONValue {
        try JSONDecoder().decode(JSONValue.self, from: Data(text.utf8))
    }

    private func clients(of server: NewerServer) throws -> (Client, Colletta) {
        let address = try #require(URL(string: "http://127.0.0.1:1"))
        var settings = Colletta.Settings()
        settings.transport = server
        let colletta = Colletta(server: address, phone: StandInPhone().parts, settings: settings)
        return (Client(server: address, transport: server), colletta)
    }

    @Test func `an unknown field, kind or item loses nothing else`() async throws {
        let (client, colletta) = try clients(of: NewerServer(replying: #"{"items":[null,{"id":1},\#(Self.card)]}"#))

        let pages = [try await client.send(ListCards()), try await colletta.cardInfo.listCards()]

        for page in pages {
            #expect(page.items.map(\.label) == ["Bank"])
            #expect(page.items.first?.roles == [.holder])
            #expect(page.items.first?.ownControls.blocked == [.atm])
            #expect(page.items.first?.ownControls.limits?.map(\.count) == [3])
        }
    }

    @Test func `unknown rules survive when controls are changed and written back`() async throws {
        let server = NewerServer(replying: Self.card)
        let (client, colletta) = try clients(of: server)
        let card = try await colletta.control.getCard(GetCard(id: ID("c1")))
        var controls = card.ownControls
        controls.blocked = [.online]
        controls.limits?[0].count = 2
        let expected = try json(Self.controls.replacing("atm", with: "online").replacing(":3,", with: ":2,"))

        try await colletta.control.setCardControls(SetCardControls(id: card.id, controls: controls))
        #expect(server.lastInput?["controls"] == expected)
        try await client.send(SetCardControls(id: card.id, controls: controls))
        #expect(server.lastInput?["controls"] == expected)

        controls = card.ownControls
        controls.blocked = nil
        controls.allowedCategories = nil
        try await client.send(SetCardControls(id: card.id, from: card.ownControls, to: controls))
        let change = try json(#"{"blocked":["crypto"],"lift":["blocked","allowedCategories"]}"#)
        #expect(server.lastInput == change)
    }
}
