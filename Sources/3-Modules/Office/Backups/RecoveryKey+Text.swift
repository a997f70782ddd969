import CollettaAPI
import Cryptography

/// 160 random bits in eight groups of four, in an alphabet with no two characters that look alike.
extension RecoveryKey {
    private static let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
    private static let length = 32

    init(drawnFrom randomness: Randomness) {
        let characters = randomness.bytes(Self.length).map { Self.alphabet[Int($0) % Self.alphabet.count] }
        self.init(key: Self.grouped(characters))
    }

    /// As someone copied it from paper. Nil for what cannot be a key.
    package init?(typed text: String) {
        let lookAlikes: [Character: Character] = ["O": "0", "I": "1", "L": "1"]
        let bare = text.cut(toScalars: 200).uppercased().filter { !$0.isWhitespace && $0 != "-" }
        let characters = bare.map { lookAlikes[$0] ?? $0 }
        guard characters.count == Self.length, characters.allSatisfy({ Self.alphabet.contains($0) }) else { return nil }
        self.init(key: Self.grouped(characters))
    }

    private static func grouped(_ characters: [Character]) -> String {
        stride(from: 0, to: length, by: 4).map { String(characters[$0..<$0 + 4]) }.joined(separator: "-")
    }
}
