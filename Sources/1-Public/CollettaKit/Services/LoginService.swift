// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// Activation, signing in and approvals.
#if canImport(ObjectiveC)
    @objc(CLTLoginService)
#endif
public final class LoginService: NSObject, Sendable {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        super.init()
    }

    /// Activate an app with its one-time code, and set its PIN. It may need approval.
    @discardableResult
    public func activateUser(_ input: ActivateApp, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> AppActivation
    {
        try await connection.run(Endpoint("register", "activateUser", needsSignIn: false), input, options)
    }

    /// In an app's sign-in: change its PIN.
    @discardableResult
    public func changePwd(_ input: ChangePIN, options: CallOptions = CallOptions()) async throws(CollettaError) -> Done
    {
        try await connection.run(Endpoint("COMMON", "changePwd"), input, options)
    }

    /// Read one's own account.
    @discardableResult
    public func checkSession(options: CallOptions = CallOptions()) async throws(CollettaError) -> Member {
        try await connection.run(Endpoint("COMMON", "checkSession"), GetMe(), options)
    }

    /// Accept with a one-time code, the grid card or the password.
    @discardableResult
    public func confirmApproval(_ input: ConfirmApproval, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Approval
    {
        try await connection.run(Endpoint("COMMON", "confirmApproval"), input, options)
    }

    /// Accept or decline with a paired device's signature.
    @discardableResult
    public func decideApproval(_ input: DecideApproval, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Approval
    {
        try await connection.run(Endpoint("COMMON", "decideApproval"), input, options)
    }

    /// In an app's sign-in: get a token that stands in for its PIN.
    @discardableResult
    public func enableFingerprint(options: CallOptions = CallOptions()) async throws(CollettaError) -> FingerprintToken
    {
        try await connection.run(Endpoint("register", "enableFingerprint"), EnableFingerprint(), options)
    }

    /// Read one's approval, or wait for its outcome.
    @discardableResult
    public func getApproval(_ input: GetApproval, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Approval
    {
        try await connection.run(Endpoint("COMMON", "getApproval"), input, options)
    }

    /// Read a pairing that this sign-in started. The id `latest` names the last one.
    @discardableResult
    public func getPairing(_ input: GetPairing, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Pairing
    {
        try await connection.run(Endpoint("COMMON", "getPairing"), input, options)
    }

    /// Ask whether a pairing token still works, without using it.
    @discardableResult
    public func getPairingOffer(_ input: GetPairingOffer, options: CallOptions = CallOptions())
        async throws(CollettaError) -> PairingOffer
    {
        try await connection.run(Endpoint("COMMON", "getPairingOffer", needsSignIn: false), input, options)
    }

    /// List one's paired devices.
    @discardableResult
    public func listDevices(options: CallOptions = CallOptions()) async throws(CollettaError) -> Page<Device> {
        try await connection.run(Endpoint("COMMON", "listDevices"), ListDevices(), options)
    }

    /// List one's pending approvals, oldest first, or wait for one.
    @discardableResult
    public func listPendingApprovals(
        _ input: ListPendingApprovals = ListPendingApprovals(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> Page<Approval> {
        try await connection.run(Endpoint("COMMON", "listPendingApprovals"), input, options)
    }

    /// Sign in with an app's PIN.
    @discardableResult
    public func login(_ input: SignInWithPIN, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> AppSignIn
    {
        try await connection.run(Endpoint("register", "login", needsSignIn: false), input, options)
    }

    /// Sign in with an app's fingerprint token.
    @discardableResult
    public func loginFingerprint(_ input: SignInWithFingerprint, options: CallOptions = CallOptions())
        async throws(CollettaError) -> AppSignIn
    {
        try await connection.run(Endpoint("register", "loginFingerprint", needsSignIn: false), input, options)
    }

    /// Sign out.
    @discardableResult
    public func logout(options: CallOptions = CallOptions()) async throws(CollettaError) -> Done {
        try await connection.run(Endpoint("register", "logout"), SignOut(), options)
    }

    /// Pair a device with a pairing's token, by its P-256 key or as a passkey.
    @discardableResult
    public func pairDevice(_ input: PairDevice, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Device
    {
        try await connection.run(Endpoint("COMMON", "pairDevice", needsSignIn: false), input, options)
    }

    /// Have a six-digit code sent that activates an app. The answer is the same for an unknown address.
    @discardableResult
    public func registerUser(_ input: RequestAppCode, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("register", "registerUser", needsSignIn: false), input, options)
    }

    /// Notify the devices again, or have a new code sent.
    @discardableResult
    public func remindOfApproval(_ input: RemindOfApproval, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Approval
    {
        try await connection.run(Endpoint("COMMON", "remindOfApproval"), input, options)
    }

    /// Revoke a device. It may need approval.
    @discardableResult
    public func removeDevice(_ input: RemoveDevice, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("COMMON", "removeDevice"), input, options)
    }

    /// Ask anew for an approval that expired, once and within a day.
    @discardableResult
    public func renewApproval(_ input: RenewApproval, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Approval
    {
        try await connection.run(Endpoint("COMMON", "renewApproval"), input, options)
    }

    /// Get a new token, which voids the last one.
    @discardableResult
    public func renewPairing(_ input: RenewPairing, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Pairing
    {
        try await connection.run(Endpoint("COMMON", "renewPairing"), input, options)
    }

    /// Accept the terms, and have a six-digit code sent. It may need approval.
    @discardableResult
    public func startPairing(_ input: StartPairing, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Pairing
    {
        try await connection.run(Endpoint("COMMON", "startPairing"), input, options)
    }

    /// Enter the one-time code, and get the token for the device.
    @discardableResult
    public func validatePairing(_ input: ValidatePairing, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Pairing
    {
        try await connection.run(Endpoint("COMMON", "validatePairing"), input, options)
    }

    /// Decline one's pending approval without a signature.
    @discardableResult
    public func withdrawApproval(_ input: WithdrawApproval, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Approval
    {
        try await connection.run(Endpoint("COMMON", "withdrawApproval"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension LoginService {
    /// Activate an app with its one-time code, and set its PIN. It may need approval.
    @discardableResult
    public func activateUser(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("register", "activateUser", needsSignIn: false), fields, success, failure)
    }

    /// In an app's sign-in: change its PIN.
    @discardableResult
    public func changePwd(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "changePwd"), fields, success, failure)
    }

    /// Read one's own account.
    @discardableResult
    public func checkSession(success: @escaping SuccessCallback, failure: @escaping FailureCallback) -> RunningCall {
        connection.start(Endpoint("COMMON", "checkSession"), [:], success, failure)
    }

    /// Accept with a one-time code, the grid card or the password.
    @discardableResult
    public func confirmApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "confirmApproval"), fields, success, failure)
    }

    /// Accept or decline with a paired device's signature.
    @discardableResult
    public func decideApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "decideApproval"), fields, success, failure)
    }

    /// In an app's sign-in: get a token that stands in for its PIN.
    @discardableResult
    public func enableFingerprint(success: @escaping SuccessCallback, failure: @escaping FailureCallback) -> RunningCall
    {
        connection.start(Endpoint("register", "enableFingerprint"), [:], success, failure)
    }

    /// Read one's approval, or wait for its outcome.
    @discardableResult
    public func getApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "getApproval"), fields, success, failure)
    }

    /// Read a pairing that this sign-in started. The id `latest` names the last one.
    @discardableResult
    public func getPairing(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "getPairing"), fields, success, failure)
    }

    /// Ask whether a pairing token still works, without using it.
    @discardableResult
    public func getPairingOffer(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "getPairingOffer", needsSignIn: false), fields, success, failure)
    }

    /// List one's paired devices.
    @discardableResult
    public func listDevices(success: @escaping SuccessCallback, failure: @escaping FailureCallback) -> RunningCall {
        connection.start(Endpoint("COMMON", "listDevices"), [:], success, failure)
    }

    /// List one's pending approvals, oldest first, or wait for one.
    @discardableResult
    public func listPendingApprovals(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "listPendingApprovals"), fields, success, failure)
    }

    /// Sign in with an app's PIN.
    @discardableResult
    public func login(_ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback)
        -> RunningCall
    {
        connection.start(Endpoint("register", "login", needsSignIn: false), fields, success, failure)
    }

    /// Sign in with an app's fingerprint token.
    @discardableResult
    public func loginFingerprint(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("register", "loginFingerprint", needsSignIn: false), fields, success, failure)
    }

    /// Sign out.
    @discardableResult
    public func logout(success: @escaping SuccessCallback, failure: @escaping FailureCallback) -> RunningCall {
        connection.start(Endpoint("register", "logout"), [:], success, failure)
    }

    /// Pair a device with a pairing's token, by its P-256 key or as a passkey.
    @discardableResult
    public func pairDevice(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "pairDevice", needsSignIn: false), fields, success, failure)
    }

    /// Have a six-digit code sent that activates an app. The answer is the same for an unknown address.
    @discardableResult
    public func registerUser(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("register", "registerUser", needsSignIn: false), fields, success, failure)
    }

    /// Notify the devices again, or have a new code sent.
    @discardableResult
    public func remindOfApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "remindOfApproval"), fields, success, failure)
    }

    /// Revoke a device. It may need approval.
    @discardableResult
    public func removeDevice(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "removeDevice"), fields, success, failure)
    }

    /// Ask anew for an approval that expired, once and within a day.
    @discardableResult
    public func renewApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "renewApproval"), fields, success, failure)
    }

    /// Get a new token, which voids the last one.
    @discardableResult
    public func renewPairing(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "renewPairing"), fields, success, failure)
    }

    /// Accept the terms, and have a six-digit code sent. It may need approval.
    @discardableResult
    public func startPairing(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "startPairing"), fields, success, failure)
    }

    /// Enter the one-time code, and get the token for the device.
    @discardableResult
    public func validatePairing(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "validatePairing"), fields, success, failure)
    }

    /// Decline one's pending approval without a signature.
    @discardableResult
    public func withdrawApproval(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("COMMON", "withdrawApproval"), fields, success, failure)
    }
}
