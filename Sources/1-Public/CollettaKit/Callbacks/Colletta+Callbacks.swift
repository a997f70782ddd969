import CollettaAPI
import Foundation

/// The async calls of the same names, with dictionaries and callbacks. Exactly one of the two callbacks runs.
#if canImport(ObjectiveC)
    @objc
#endif
extension Colletta {
    @discardableResult
    public func call(
        service: String, operation: String, header: [String: Any], needsSignIn: Bool, rid: String?,
        success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        let endpoint = Endpoint(service, operation, needsSignIn: needsSignIn)
        let input = DictionaryInput(header)
        return connection.start(success, failure) {
            try await self.connection.call(endpoint, input.fields(), CallOptions(rid: rid))
        }
    }

    /// Takes the `approval` in a failure's `userInfo`.
    @discardableResult
    public func waitForApproval(
        _ approval: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        let input = DictionaryInput(approval)
        return connection.start(success, failure) {
            try await self.connection.outcome(of: AwaitedApproval(fields: input.fields()))
        }
    }

    @discardableResult
    public func enableBiometrics(
        reason: String, success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(success, failure) {
            try await self.connection.enableBiometrics(reason: reason)
            return [:]
        }
    }

    @discardableResult
    public func loginWithBiometrics(
        _ user: String, reason: String, success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(success, failure) {
            try await self.connection.loginWithBiometrics(user, reason: reason)
            return [:]
        }
    }

    @discardableResult
    public func pair(
        link: String, name: String, success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(success, failure) {
            try await self.connection.pair(link: link, name: name)
        }
    }

    /// They are the reply's `items`.
    @discardableResult
    public func pendingApprovals(
        waitSeconds: Int, success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(success, failure) {
            try await self.connection.pendingApprovals(waitSeconds: waitSeconds)
        }
    }

    /// Takes one of the pending approvals, as it was shown.
    @discardableResult
    public func decide(
        _ approval: [String: Any], accept: Bool, reason: String, success: @escaping SuccessCallback,
        failure: @escaping FailureCallback
    ) -> RunningCall {
        let input = DictionaryInput(approval)
        return connection.start(success, failure) {
            let shown = try ShownApproval(fields: input.fields())
            return try await self.connection.decide(shown, accept ? .accept : .decline, reason: reason)
        }
    }
}
