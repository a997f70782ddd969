import CollettaAPI
import Languages

/// What a signer must see first. It is cut from the signed text, which may be in another language than the app.
public struct ApprovalGist: Sendable, Equatable {
    public let operation: String
    public let amount: String?
    public let payee: String?

    public init(_ approval: Approval) {
        // The text starts with its id and the site. The amount and the payee, if any, follow the operation.
        var lines = approval.lines.dropFirst(2)
        operation = lines.popFirst()?.value ?? ""
        let language = Language.named(approval.language) ?? .english
        amount = Self.take(language(Message("Amount")), from: &lines)
        payee = Self.take(language(Message("Payee")), from: &lines)
    }

    /// For a row of a list.
    public var summary: String { [operation, amount, payee].compactMap { $0 }.joined(separator: " · ") }

    private static func take(_ label: String, from lines: inout ArraySlice<(label: String, value: String)>) -> String? {
        guard let first = lines.first, first.label == label else { return nil }
        lines.removeFirst()
        return first.value
    }
}
