// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// Personal cards and their payments.
#if canImport(ObjectiveC)
    @objc(CLTCardInfoService)
#endif
public final class CardInfoService: NSObject, Sendable {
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
        try await connection.run(Endpoint("cardinfo", "createCard"), input, options)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ input: GetCard, options: CallOptions = CallOptions()) async throws(CollettaError) -> Card {
        try await connection.run(Endpoint("cardinfo", "getCard"), input, options)
    }

    /// Sum payments by day and category, for the last 30 days unless told otherwise.
    @discardableResult
    public func getCardStatistics(
        _ input: GetCardStatistics = GetCardStatistics(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> CardStatistics {
        try await connection.run(Endpoint("cardinfo", "getCardStatistics"), input, options)
    }

    /// List the payments of a card, a group, an organisation or oneself, newest first.
    @discardableResult
    public func listCardAuthorizations(
        _ input: ListCardAuthorizations = ListCardAuthorizations(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> Page<CardAuthorization> {
        try await connection.run(Endpoint("cardinfo", "listCardAuthorizations"), input, options)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(_ input: ListCards = ListCards(), options: CallOptions = CallOptions())
        async throws(CollettaError) -> Page<Card>
    {
        try await connection.run(Endpoint("cardinfo", "listCards"), input, options)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(_ input: RemoveCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("cardinfo", "removeCard"), input, options)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(_ input: SetCardState, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("cardinfo", "setCardState"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension CardInfoService {
    /// Register a card, or ask for a virtual one. It may need approval.
    @discardableResult
    public func createCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "createCard"), fields, success, failure)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback)
        -> RunningCall
    {
        connection.start(Endpoint("cardinfo", "getCard"), fields, success, failure)
    }

    /// Sum payments by day and category, for the last 30 days unless told otherwise.
    @discardableResult
    public func getCardStatistics(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "getCardStatistics"), fields, success, failure)
    }

    /// List the payments of a card, a group, an organisation or oneself, newest first.
    @discardableResult
    public func listCardAuthorizations(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "listCardAuthorizations"), fields, success, failure)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "listCards"), fields, success, failure)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "removeCard"), fields, success, failure)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("cardinfo", "setCardState"), fields, success, failure)
    }
}
