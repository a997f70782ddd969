// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// A card's controls.
#if canImport(ObjectiveC)
    @objc(CLTControlService)
#endif
public final class ControlService: NSObject, Sendable {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        super.init()
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ input: GetCard, options: CallOptions = CallOptions()) async throws(CollettaError) -> Card {
        try await connection.run(Endpoint("control", "getCard"), input, options)
    }

    /// Change some of the caller's own controls on a card, or replace all. It may need approval.
    @discardableResult
    public func setCardControls(_ input: SetCardControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Card
    {
        try await connection.run(Endpoint("control", "setCardControls"), input, options)
    }

    /// Try controls on past payments. Nothing is changed.
    @discardableResult
    public func tryCardControls(_ input: TryCardControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> ControlsTrial
    {
        try await connection.run(Endpoint("control", "tryCardControls"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension ControlService {
    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback)
        -> RunningCall
    {
        connection.start(Endpoint("control", "getCard"), fields, success, failure)
    }

    /// Change some of the caller's own controls on a card, or replace all. It may need approval.
    @discardableResult
    public func setCardControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("control", "setCardControls"), fields, success, failure)
    }

    /// Try controls on past payments. Nothing is changed.
    @discardableResult
    public func tryCardControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("control", "tryCardControls"), fields, success, failure)
    }
}
