import CollettaAPI
import Foundation

/// For connectors such as Cordova's: JSON text in and out. No reply carries a secret that the library keeps.
#if canImport(ObjectiveC)
    @objc
#endif
extension Colletta {
    /// Runs one of the library's own actions, such as `pair` or `isSignedIn`, by its name.
    @discardableResult
    public func perform(
        action: String, argumentsJSON: String, success: @escaping @Sendable (String) -> Void,
        failure: @escaping @Sendable (String) -> Void
    ) -> RunningCall {
        connection.startForConnector(success, failure) {
            try await self.connection.perform(action, Fields.parsing(Data(argumentsJSON.utf8)))
        }
    }

    /// The general call.
    @discardableResult
    public func call(
        service: String, operation: String, headerJSON: String, needsSignIn: Bool, rid: String?,
        success: @escaping @Sendable (String) -> Void, failure: @escaping @Sendable (String) -> Void
    ) -> RunningCall {
        let endpoint = Endpoint(service, operation, needsSignIn: needsSignIn)
        return connection.startForConnector(success, failure) {
            let header = try Fields.parsing(Data(headerJSON.utf8))
            var reply = try await self.connection.call(endpoint, header, CallOptions(rid: rid))
            if endpoint.isPairing { reply["token"] = nil }
            return reply
        }
    }
}

extension Connection {
    fileprivate func startForConnector(
        _ success: @escaping @Sendable (String) -> Void, _ failure: @escaping @Sendable (String) -> Void,
        work: @escaping @Sendable () async throws -> Fields
    ) -> RunningCall {
        start(work) { result in
            switch result {
            case .success(let reply): success(String(decoding: reply.withoutSecrets.json, as: UTF8.self))
            case .failure(let error): failure(String(decoding: error.fields.json, as: UTF8.self))
            }
        }
    }

    fileprivate func perform(_ action: String, _ arguments: Fields) async throws -> Fields {
        switch action {
        case "isActivated":
            return try ["value": .bool(secrets.has(.instance))]
        case "isSignedIn":
            return try ["value": .bool(secrets.has(.sid))]
        case "hasBiometrics":
            return try ["value": .bool(secrets.has(.hasBiometrics))]
        case "isPaired":
            return try ["value": .bool(secrets.isPaired())]
        case "adopt":
            try secrets.adopt(instance: arguments.requiredText("instance"), sid: arguments["sid"]?.string)
            return [:]
        case "waitForApproval":
            return try await outcome(of: AwaitedApproval(fields: arguments["approval"]?.members ?? [:]))
        case "enableBiometrics":
            try await enableBiometrics(reason: arguments.requiredText("reason"))
            return [:]
        case "loginWithBiometrics":
            try await loginWithBiometrics(arguments.requiredText("user"), reason: arguments.requiredText("reason"))
            return [:]
        case "pair":
            return try await pair(link: arguments.requiredText("link"), name: arguments.requiredText("name"))
        case "pendingApprovals":
            return try await pendingApprovals(waitSeconds: arguments["wait"]?.integer ?? 0)
        case "decide":
            let shown = try ShownApproval(fields: arguments["approval"]?.members ?? [:])
            guard let decision = Approval.Decision(rawValue: try arguments.requiredText("decision")) else {
                throw CollettaError.invalid("decision", "Expected one of: accept, decline.")
            }
            return try await decide(shown, decision, reason: arguments.requiredText("reason"))
        default:
            throw CollettaError(.refused, "There is no such action.", code: "UNKNOWN_OPERATION")
        }
    }
}
