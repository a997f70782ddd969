import CollettaAPI
import Cryptography
import Synchronization

/// Makes ids of 26 characters: 50 bits of time, so that they sort by age and are stored side by side, then 80 random.
package final class IDSource: Sendable {
    private let randomness: Randomness
    private let lastTick = Mutex(0)

    private static let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz".utf8)

    init(randomness: Randomness) {
        self.randomness = randomness
    }

    /// The first ten characters of the ids of that moment.
    package static func prefix(at time: Timestamp) -> String {
        let tick = max(time.millisecondsSince1970, 0) * 64
        return String(decoding: (0..<10).map { alphabet[tick >> (45 - 5 * $0) & 31] }, as: UTF8.self)
    }

    /// Or ids would bear the time of a clock that was ahead until the server restarts.
    func forgetLatestTime() {
        lastTick.withLock { $0 = 0 }
    }

    package func next(at now: Timestamp) -> String {
        let tick = lastTick.withLock { last in
            last = max(last + 1, now.millisecondsSince1970 * 64)
            return last
        }
        let random = randomness.bytes(16)
        return String(unsafeUninitializedCapacity: 26) { text in
            for index in 0..<10 { text[index] = Self.alphabet[tick >> (45 - 5 * index) & 31] }
            for index in 0..<16 { text[10 + index] = Self.alphabet[Int(random[index] & 31)] }
            return 26
        }
    }
}
