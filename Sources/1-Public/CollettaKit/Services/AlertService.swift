// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// Alerts and notifications.
#if canImport(ObjectiveC)
    @objc(CLTAlertService)
#endif
public final class AlertService: NSObject, Sendable {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        super.init()
    }

    /// Read one's alerts for a card, a group or an organisation.
    @discardableResult
    public func getCardAlerts(_ input: GetCardAlerts = GetCardAlerts(), options: CallOptions = CallOptions())
        async throws(CollettaError) -> CardAlerts
    {
        try await connection.run(Endpoint("alert", "getCardAlerts"), input, options)
    }

    /// List one's notifications, newest first.
    @discardableResult
    public func listNotifications(
        _ input: ListNotifications = ListNotifications(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> Page<Notice> {
        try await connection.run(Endpoint("alert", "listNotifications"), input, options)
    }

    /// Mark a notification as read.
    @discardableResult
    public func readNotification(_ input: ReadNotification, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Notice
    {
        try await connection.run(Endpoint("alert", "readNotification"), input, options)
    }

    /// Replace one's alerts for a card, a group or an organisation.
    @discardableResult
    public func setCardAlerts(_ input: SetCardAlerts, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> CardAlerts
    {
        try await connection.run(Endpoint("alert", "setCardAlerts"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension AlertService {
    /// Read one's alerts for a card, a group or an organisation.
    @discardableResult
    public func getCardAlerts(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("alert", "getCardAlerts"), fields, success, failure)
    }

    /// List one's notifications, newest first.
    @discardableResult
    public func listNotifications(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("alert", "listNotifications"), fields, success, failure)
    }

    /// Mark a notification as read.
    @discardableResult
    public func readNotification(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("alert", "readNotification"), fields, success, failure)
    }

    /// Replace one's alerts for a card, a group or an organisation.
    @discardableResult
    public func setCardAlerts(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("alert", "setCardAlerts"), fields, success, failure)
    }
}
