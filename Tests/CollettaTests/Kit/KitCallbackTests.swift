import CollettaAPI
import CollettaKit
import Foundation
import Testing

/// What a callback got, as JSON: the reply, or the failure's fields.
private struct Answer: Sendable {
    let json: JSONValue
    let isSuccess: Bool

    init(_ data: Data, isSuccess: Bool) {
        json = (try? JSONDecoder().decode(JSONValue.self, from: data)) ?? .null
        self.isSuccess = isSuccess
    }

    init(_ dictionary: [String: Any], isSuccess: Bool) {
        self.init((try? JSONSerialization.data(withJSONObject: dictionary)) ?? Data(), isSuccess: isSuccess)
    }

    func text(_ name: String) -> String? { json[name]?.string }
}

extension JSONValue {
    fileprivate var firstItem: JSONValue? {
        if case .array(let items)? = self["items"] { items.first } else { nil }
    }

    fileprivate func asText() throws -> String { String(decoding: try JSONEncoder().encode(self), as: UTF8.self) }

    fileprivate func asDictionary() throws -> [String: Any] {
        let object = try JSONSerialization.jsonObject(with: JSONEncoder().encode(self))
        return object as? [String: Any] ?? [:]
    }
}

/// The calls that Objective-C and the Cordova connector see.
@MainActor @Suite(.serialized) struct KitCallbackTests {
    private typealias TextCallback = @Sendable (String) -> Void

    private let user = "anna@example.org"

    private func answer(_ start: (@escaping SuccessCallback, @escaping FailureCallback) -> RunningCall) async -> Answer
    {
        await withCheckedContinuation { (continuation: CheckedContinuation<Answer, Never>) in
            let success: SuccessCallback = { continuation.resume(returning: Answer($0, isSuccess: true)) }
            let failure: FailureCallback = { error in
                var seen = error.userInfo
                seen["summary"] = "\(error.domain) \(error.code): \(error.localizedDescription)"
                continuation.resume(returning: Answer(seen, isSuccess: false))
            }
            _ = start(success, failure)
        }
    }

    private func expectSuccess(
        sourceLocation: SourceLocation = #_sourceLocation,
        _ start: (@escaping SuccessCallback, @escaping FailureCallback) -> RunningCall
    ) async {
        let answer = await answer(start)
        #expect(answer.isSuccess, sourceLocation: sourceLocation)
    }

    private func textAnswer(_ start: (@escaping TextCallback, @escaping TextCallback) -> RunningCall) async -> Answer {
        await withCheckedContinuation { (continuation: CheckedContinuation<Answer, Never>) in
            let success: TextCallback = { continuation.resume(returning: Answer(Data($0.utf8), isSuccess: true)) }
            let failure: TextCallback = { continuation.resume(returning: Answer(Data($0.utf8), isSuccess: false)) }
            _ = start(success, failure)
        }
    }

    private func perform(_ action: String, _ arguments: String = "{}", on colletta: Colletta) async -> Answer {
        await textAnswer { colletta.perform(action: action, argumentsJSON: arguments, success: $0, failure: $1) }
    }

    private func call(_ service: String, _ operation: String, _ header: String, on colletta: Colletta) async -> Answer {
        await textAnswer {
            colletta.call(
                service: service, operation: operation, headerJSON: header, needsSignIn: service != "register",
                rid: nil, success: $0, failure: $1)
        }
    }

    @Test func `dictionaries and callbacks take an app from activation to an approved step`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = BankApp(server)
            let colletta = app.colletta
            let login = colletta.login

            await expectSuccess { login.registerUser(["user": user], success: $0, failure: $1) }
            let code = try await anna.lastCode()
            let activation = ["user": user, "otp": code, "pin": "1111", "pinAgain": "1111"]
            await expectSuccess { login.activateUser(activation, success: $0, failure: $1) }
            let wrong = await answer { login.login(["user": user, "pin": "9999"], success: $0, failure: $1) }
            #expect(wrong.text("code") == "AUTHENTICATION_FAILURE")
            #expect(wrong.text("summary") == "Colletta \(FailureKind.refused.rawValue): \(wrong.text("message") ?? "")")
            await expectSuccess { login.login(["user": user, "pin": "1111"], success: $0, failure: $1) }
            await expectSuccess { colletta.enableBiometrics(reason: "Go", success: $0, failure: $1) }
            await expectSuccess { login.logout(success: $0, failure: $1) }
            let byFace = await answer { colletta.loginWithBiometrics(user, reason: "Go", success: $0, failure: $1) }
            #expect(byFace.isSuccess)

            let request: [String: Any] = ["label": "Bank", "funding": ["kind": "linked"], "rid": UUID().uuidString]
            let created = await answer { colletta.cardInfo.createCard(request, success: $0, failure: $1) }
            let repeated = await answer { colletta.cardInfo.createCard(request, success: $0, failure: $1) }
            let id = try #require(created.text("id"))
            #expect(repeated.text("id") == id)
            let locked = await answer {
                colletta.control.setCardControls(["id": id, "isFrozen": true], success: $0, failure: $1)
            }
            #expect(locked.json["isFrozen"] == .bool(true))

            let link = try await app.pairingLink(for: anna)
            await expectSuccess { colletta.pair(link: link, name: "Phone", success: $0, failure: $1) }
            let held = await answer {
                colletta.call(
                    service: "control", operation: "setCardControls", header: ["id": id, "isFrozen": NSNull()],
                    needsSignIn: true, rid: nil, success: $0, failure: $1)
            }
            #expect(held.text("kind") == "approval")
            let pending = await answer { colletta.pendingApprovals(waitSeconds: 0, success: $0, failure: $1) }
            let shown = try (pending.json.firstItem ?? .null).asDictionary()
            let decided = await answer { colletta.decide(shown, accept: true, reason: "Go", success: $0, failure: $1) }
            try #require(decided.text("state") == "accepted")
            let asked = try (held.json["approval"] ?? .null).asDictionary()
            let unlocked = await answer { colletta.waitForApproval(asked, success: $0, failure: $1) }
            #expect(unlocked.json["isFrozen"] == .bool(false))

            let cancelled = await answer { success, failure in
                let running = colletta.pendingApprovals(waitSeconds: 30, success: success, failure: failure)
                running.cancel()
                return running
            }
            #expect(cancelled.text("kind") == "cancelled")
            for value in [Date(), 0.5] as [Any] {
                let refused = await answer {
                    colletta.control.setCardControls(["id": id, "receiptDueDays": value], success: $0, failure: $1)
                }
                #expect(refused.text("code") == "INVALID_INPUT")
            }
        }
    }

    @Test func `a connector is told no secret that the library keeps`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let old = try await BankApp.signedIn(as: anna, at: server)
            let link = try await old.pairingLink(for: anna)
            let device = await perform("pair", #"{"link":"\#(link)","name":"Phone"}"#, on: old.colletta)
            #expect(device.text("name") == "Phone")
            #expect(device.json["token"] == nil)

            let new = BankApp(server).colletta
            _ = await call("register", "registerUser", #"{"user":"\#(user)"}"#, on: new)
            let code = try await anna.lastCode()
            let activation = #"{"user":"\#(user)","otp":"\#(code)","private:pwd":"2222","private:vpwd":"2222"}"#
            let held = await call("register", "activateUser", activation, on: new)
            let asked = try (held.json["approval"] ?? .null).asText()
            let shown = try (await perform("pendingApprovals", on: old.colletta).json.firstItem ?? .null).asText()
            let decision = #"{"approval":\#(shown),"decision":"accept","reason":"Go"}"#
            let decided = await perform("decide", decision, on: old.colletta)
            try #require(decided.text("state") == "accepted")

            let read = await call("COMMON", "getApproval", asked, on: new)
            let id = try #require(read.json["result"]?["id"])
            #expect(read.json["result"] == .object(["id": id]))
            #expect(await perform("isActivated", on: new).json["value"] == .bool(true))
            let signedIn = await call("register", "login", #"{"user":"\#(user)","private:pwd":"2222"}"#, on: new)
            #expect(signedIn.json == .object([:]))
            let outcome = await perform("waitForApproval", #"{"approval":\#(asked)}"#, on: new)
            #expect(outcome.json == .object(["id": id]))
            #expect(await perform("isSignedIn", on: new).json["value"] == .bool(true))

            #expect(await perform("fly", on: new).text("code") == "UNKNOWN_OPERATION")
            #expect(await perform("pair", "[", on: new).text("code") == "INVALID_INPUT")
            #expect(await perform("enableBiometrics", on: new).text("field") == "reason")
        }
    }

    @Test func `secrets that an app kept by itself are taken over only once`() async throws {
        let app = BankApp(try #require(URL(string: "http://127.0.0.1:1")))

        _ = await perform("adopt", #"{"instance":"first","sid":"one"}"#, on: app.colletta)
        _ = await perform("adopt", #"{"instance":"second"}"#, on: app.colletta)

        #expect(app.phone.state.secrets == ["instance": "first", "sid": "one"])
    }
}
