import Formats
import Synchronization

/// Remembers what stored JSON decodes to, since that takes longer than the rest of a card's decision. The text is the key, so nothing goes stale.
final class DecodedTexts<Value: Decodable & Sendable>: Sendable {
    private let values = Mutex<[String: Value]>([:])

    func value(of text: String) throws -> Value {
        if let known = values.withLock({ $0[text] }) { return known }
        let value: Value = try JSON.decoding(text)
        values.withLock { values in
            if values.count >= 20_000 { values = [:] }
            if text.utf8.count <= 500 { values[text] = value }
        }
        return value
    }
}
