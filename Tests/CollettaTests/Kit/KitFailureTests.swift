import CollettaAPI
import CollettaKit
import Foundation
import Networking
import Synchronization
import Testing

/// Sends each request on to another path of its own.
private final class RedirectingSite: HTTPHandler {
    let paths = Mutex<[String]>([])

    func bodyLimitBytes(for head: HTTPRequest) -> Int { 0 }
    func mayUpload(_ head: HTTPRequest, limitBytes: Int) -> Bool { false }
    func executor(for request: HTTPRequest) -> (any TaskExecutor)? { nil }
    func respond(to head: HTTPRequest, refusing refusal: BodyRefusal) -> HTTPResponse { HTTPResponse(status: 400) }

    func respond(to request: HTTPRequest) -> HTTPResponse {
        paths.withLock { $0.append(request.path) }
        var response = HTTPResponse(status: 307)
        response.headers.append(("Location", "/elsewhere"))
        return response
    }
}

@MainActor @Suite(.serialized) struct KitFailureTests {
    private func reply(_ header: String, to operation: String = "checkSession") -> FaultyTransport.Fault {
        .reply(status: 200, body: #"{"res":{"op":"\#(operation)","header":\#(header)}}"#)
    }

    @Test func `failures are told apart, and only those of the network and the server are tried again`() async throws {
        try await World.serve { world, server in
            let app = try await BankApp.signedIn(as: world.member("anna"), at: server)
            let cases: [(fault: FaultyTransport.Fault, kind: FailureKind, tries: Int)] = [
                (.offline, .network, 3),
                (.reply(status: 502, body: "<html>"), .server, 3),
                (reply(#"{"err":"UNAVAILABLE"}"#), .server, 3),
                (reply(#"{"err":"BRAND_NEW","ratio":0.5}"#), .refused, 1),
                (reply(#"{"err":"APPROVAL_REQUIRED"}"#), .unreadable, 1),
                (reply("{}"), .unreadable, 1),
                (.rewritten { $0.replacing("checkSession", with: "another") }, .unreadable, 1),
                (.reply(status: 200, body: "<html>"), .unreadable, 1),
                (.reply(status: 404, body: ""), .unreadable, 1),
            ]
            for (fault, kind, tries) in cases {
                app.network.fail(fault, times: 3)
                app.network.calls.store(0, ordering: .relaxed)
                #expect(await kitFailure { try await app.colletta.login.checkSession() }?.kind == kind)
                let calls = app.network.calls.load(ordering: .relaxed)
                #expect(calls == tries)
            }

            app.network.fail(.offline, times: 0)
            let change = ChangePIN(pin: BankApp.pin, newPIN: "1", pinAgain: "1")
            #expect(await kitFailure { try await app.colletta.login.changePwd(change) }?.field == "newPIN")
            app.phone.failStore(with: CocoaError(.fileReadNoPermission))
            #expect(await kitFailure { try await app.colletta.login.checkSession() }?.kind == .storage)
        }
    }

    @Test func `a call whose replies are all lost acts once, also when it is sent again with its rid`() async throws {
        try await World.serve { world, server in
            let app = try await BankApp.signedIn(as: world.member("anna"), at: server)
            let cards = app.colletta.cardInfo
            let request = CreateCard(label: "Bank", funding: .init(kind: .linked))

            app.network.fail(.lostReply, times: 3)
            let lost = await kitFailure { try await cards.createCard(request) }
            #expect(lost?.kind == .network)
            let card = try await cards.createCard(request, options: CallOptions(rid: lost?.rid))

            #expect(try await cards.listCards().items.map(\.id) == [card.id])
        }
    }

    @Test func `a sign-in or an instance that has ended is forgotten`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = try await BankApp.signedIn(as: anna, at: server)
            let colletta = app.colletta
            let login = SignInWithPIN(user: "anna@example.org", pin: BankApp.pin)

            app.network.fail(.lostReply)
            try await colletta.login.logout()
            try await colletta.login.login(login)
            app.network.fail(.offline, times: 3)
            #expect(await kitFailure { try await colletta.login.logout() }?.kind == .network)
            #expect(!colletta.isSignedIn)

            try await colletta.login.login(login)
            try await anna(EndOtherSessions())
            #expect(await kitFailure { try await colletta.cardInfo.listCards() }?.code == "SESSION_EXPIRED")
            #expect(colletta.isActivated && !colletta.isSignedIn)

            try app.phone.setSecret("instance", to: "unknown")
            #expect(await kitFailure { try await colletta.login.login(login) }?.code == "ACTIVATION_REQUIRED")
            #expect(!colletta.isActivated)
        }
    }

    @Test func `a server that never answers is given up at the timeout`() async throws {
        let silent = try ListeningSocket(host: "127.0.0.1", port: 0)
        let address = try #require(URL(string: "http://127.0.0.1:\(silent.port)"))
        var settings = Colletta.Settings()
        settings.timeoutSeconds = 0.5
        settings.retryPauses = []
        let colletta = Colletta(server: address, phone: StandInPhone().parts, settings: settings)
        let start = ContinuousClock.now

        let failure = await kitFailure { try await colletta.login.checkSession() }

        #expect(failure?.kind == .network)
        #expect(start.duration(to: .now) < .seconds(50))
    }

    @Test func `a redirect does not take the PIN along`() async throws {
        let site = RedirectingSite()
        let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
        let address = try #require(URL(string: "http://127.0.0.1:\(socket.port)"))
        let server = try HTTPServer(on: socket, handler: site)
        let colletta = Colletta(server: address, phone: StandInPhone().parts)

        let failure = await kitFailure { try await colletta.login.login(SignInWithPIN(user: "anna", pin: "1111")) }
        await server.stop(within: .seconds(1))

        let paths = site.paths.withLock { $0 }
        #expect(paths == ["/json"])
        #expect(failure?.status == 307)
    }
}
