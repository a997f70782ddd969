/// A sentence about where something stands.
public struct Remark: Sendable, Hashable {
    public enum Tone: Sendable {
        case plain, good, warning, danger
    }

    public let text: String
    public let tone: Tone

    init(_ text: String, _ tone: Tone = .plain) {
        self.text = text
        self.tone = tone
    }
}
