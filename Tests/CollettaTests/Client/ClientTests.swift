import CollettaAPI
import CollettaClient
import Foundation
import Testing

@MainActor @Suite(.serialized) struct ClientTests {
    private func client(_ server: URL, as member: Caller?, over transport: FaultyTransport = FaultyTransport())
        -> Client
    {
        var client = Client(server: server, token: member?.call.credential.token, transport: transport)
        client.retryPauses = [.zero, .zero]
        return client
    }

    /// The problem's code, or the name of the other case.
    private func failure(of call: () async throws -> some Any) async -> String? {
        do {
            _ = try await call()
            return nil
        } catch {
            if case .refused(let problem)? = error as? ClientError { return problem.code.rawValue }
            return Mirror(reflecting: error).children.first?.label
        }
    }

    @Test func `an app activates, signs in, and controls a club's card`() async throws {
        try await World.serve { world, server in
            let (owner, anna, user) = try await (world.member("owner"), world.member("anna"), "anna@example.org")
            let club = try await owner.organisation(with: [anna])
            let clubCard = try await owner(
                CreateCard(label: "Club", funding: .init(kind: .wallet), organisation: club, holder: "anna")
            ).id
            try await owner(SetCardControls(id: clubCard, controls: CardControls(blocked: [.atm])))

            var app = client(server, as: nil)
            try await app.send(RequestAppCode(user: user))
            let instance = try await app.send(
                ActivateApp(user: user, otp: anna.lastCode(), pin: "1111", pinAgain: "1111")
            ).instance
            #expect(try await app.signIn(SignInWithPIN(user: user, instance: instance, pin: "1111")).username == "anna")
            let fingerprint = try await app.send(EnableFingerprint()).token
            try await app.signIn(SignInWithFingerprint(user: user, instance: instance, token: fingerprint))
            try await app.send(ChangePIN(pin: "1111", newPIN: "2222", pinAgain: "2222"))

            let card = try await app.send(CreateCard(label: "Bank", funding: .init(kind: .linked))).id
            try await app.send(SetCardControls(id: card, controls: CardControls(maximumPayment: cents(500))))
            try await app.send(SetCardAlerts(card: card, alerts: CardAlerts(declines: true)))
            #expect(
                await failure {
                    try await app.send(SetCardControls(id: clubCard, role: .owner, controls: CardControls()))
                } == "forbidden")
            try await anna(PlayCardMessage(id: "1", card: card, amount: cents(501)))
            #expect(
                try await app.send(ListCardAuthorizations(card: card)).items.map(\.decline?.rule) == [.maximumPayment])
            #expect(try await anna.notices().last == .cardDeclined)

            let signedIn = app
            try await app.signOut()
            #expect(await failure { try await signedIn.send(GetMe()) } == "not_signed_in")

            func signIn(_ user: String, _ instance: String?, _ pin: String) async -> String? {
                await failure { try await app.send(SignInWithPIN(user: user, instance: instance, pin: pin)) }
            }
            #expect(await signIn(user, "unknown", "2222") == "activation_required")
            #expect(await signIn("owner@example.org", instance, "2222") == "user_not_found")
            for _ in 0..<4 { #expect(await signIn(user, instance, "1111") == "wrong_credentials") }
            #expect(
                await [signIn(user, instance, "1111"), signIn(user, instance, "2222")] == ["suspended", "suspended"])
            try await world.treasurer(BlockMembersApps(username: "anna"))
            #expect(await signIn(user, instance, "2222") == "app_blocked")
        }
    }

    @Test func `a refusal, no network, a server in trouble and a strange reply are told apart`() async throws {
        try await World.serve { world, server in
            let network = FaultyTransport()
            let anna = client(server, as: try await world.member("anna"), over: network)
            #expect(
                await failure { try await anna.send(SendTransfer(to: "nobody", amount: cents(1))) } == "invalid_input")
            #expect(network.calls.load(ordering: .relaxed) == 1)
            let cases: [(FaultyTransport.Fault, String)] = [
                (.offline, "noNetwork"), (.reply(status: 502, body: "<html>"), "serverDown"),
                (.reply(status: 200, body: "[1]"), "unreadableReply"),
                (.reply(status: 404, body: "<html>"), "unreadableReply"),
                (
                    .reply(status: 409, body: #"{"status":409,"code":"brand_new","title":"","detail":"No"}"#),
                    "wrong_state"
                ),
            ]
            for (fault, expected) in cases {
                network.fail(fault, times: 3)
                #expect(await failure { try await anna.send(GetMe()) } == expected)
            }
        }
    }

    @Test func `a reply that is lost after the server acted pays once`() async throws {
        try await World.serve { world, server in
            let (anna, network) = (try await world.member("anna", wallet: 1000), FaultyTransport())
            network.fail(.lostReply, times: 2)
            try await client(server, as: anna, over: network).send(SendTransfer(to: "treasurer", amount: cents(100)))
            #expect(network.calls.load(ordering: .relaxed) == 3)
            #expect(try await anna.balance() == 900)
        }
    }

    @Test func `a list pages to its end, past an unknown kind, field and item`() async throws {
        try await World.serve { world, server in
            let (anna, network) = (try await world.member("anna", wallet: 1000), FaultyTransport())
            for minor in 1...5 { try await anna(SendTransfer(to: "treasurer", amount: cents(minor))) }
            network.fail(
                .rewritten {
                    $0.replacing("transferReceived", with: "brandNew").replacing(
                        #""items":["#, with: #""more":1,"items":[7,{"id":1},"#)
                })
            var notices: [Notice] = []
            for try await notice in client(server, as: world.treasurer, over: network).items(
                of: ListNotifications(limit: 2))
            { notices.append(notice) }
            #expect(notices.map(\.amount?.minor) == [5, 4, 3, 2, 1])
            #expect(notices.map(\.kind) == [.other, .other, .transferReceived, .transferReceived, .transferReceived])
        }
    }

    @Test func `one client waits while another signs as the device`() async throws {
        try await World.serve { world, server in
            let (anna, signer) = try (await world.member("anna", wallet: 1000), SoftwareSigner())
            let pairing = try await anna(
                ValidatePairing(id: anna(StartPairing(termsAccepted: true)).id, code: anna.lastCode()))
            let link = try #require(URL(string: "/register?payload=\(pairing.token ?? "")", relativeTo: server))
            let (phone, device) = try await Client.pair(link: link, name: "Phone", signer: signer)
            let computer = client(server, as: anna)
            for decision in Approval.Decision.allCases {
                let asking = Task {
                    await failure { try await computer.sendAndWait(SendTransfer(to: "treasurer", amount: cents(100))) }
                }
                try await phone.decide(
                    #require(try await phone.nextApprovals().first), decision, as: device.id, signer: signer)
                #expect(await asking.value == (decision == .accept ? nil : "notApproved"))
            }
            #expect(try await anna.balance() == 900)

            let expired = try await anna.asked(SendTransfer(to: "treasurer", amount: cents(100)))
            await world.pass(seconds: 301)
            let renewal = try await anna(RenewApproval(id: expired.id))
            try await phone.decide(renewal, .accept, as: device.id, signer: signer)
            #expect(try await computer.outcome(of: expired).state == .accepted)
        }
    }
}
