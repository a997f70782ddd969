import CollettaAPI

/// Waits for the Apple Pay sheet, which tells its delegate nothing if it never appears.
@MainActor public final class PaymentSheet {
    /// Nothing can have been paid.
    public static let unavailable = Problem(
        .wrongState, "This way to pay is not available just now. Try again, or choose another.")

    private let ending = AsyncThrowingStream<Bool, any Error>.makeStream()

    public init() {}

    /// `present` says whether the sheet appeared. Returns false if the giver gave up.
    public func outcome(after present: @MainActor () async -> Bool) async throws -> Bool {
        guard await present() else { throw Self.unavailable }
        for try await isPaid in ending.stream { return isPaid }
        return false
    }

    /// Only the first ending counts.
    public func finish(_ result: Result<Bool, any Error>) {
        ending.continuation.yield(with: result)
        ending.continuation.finish()
    }
}
