// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// Virtual cards.
#if canImport(ObjectiveC)
    @objc(CLTVirtualCardService)
#endif
public final class VirtualCardService: NSObject, Sendable {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        super.init()
    }

    /// Register a card, or ask for a virtual one. It may need approval.
    @discardableResult
    public func createCard(_ input: CreateCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("virtualcard", "createCard"), input, options)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ input: GetCard, options: CallOptions = CallOptions()) async throws(CollettaError) -> Card {
        try await connection.run(Endpoint("virtualcard", "getCard"), input, options)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(_ input: ListCards = ListCards(), options: CallOptions = CallOptions())
        async throws(CollettaError) -> Page<Card>
    {
        try await connection.run(Endpoint("virtualcard", "listCards"), input, options)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(_ input: RemoveCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("virtualcard", "removeCard"), input, options)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(_ input: SetCardState, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("virtualcard", "setCardState"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension VirtualCardService {
    /// Register a card, or ask for a virtual one. It may need approval.
    @discardableResult
    public func createCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("virtualcard", "createCard"), fields, success, failure)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback)
        -> RunningCall
    {
        connection.start(Endpoint("virtualcard", "getCard"), fields, success, failure)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("virtualcard", "listCards"), fields, success, failure)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("virtualcard", "removeCard"), fields, success, failure)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("virtualcard", "setCardState"), fields, success, failure)
    }
}
