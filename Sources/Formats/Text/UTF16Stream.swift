import Foundation

/// Turns UTF-16 into UTF-8 as its pieces arrive. A piece may end inside a character.
struct UTF16Stream {
    private let isBigEndian: Bool
    private var waiting: [UInt8] = []

    /// Nil unless the file starts with a byte order mark of UTF-16.
    init?(markedIn start: Data) {
        isBigEndian = start.starts(with: [0xFE, 0xFF])
        guard isBigEndian || start.starts(with: [0xFF, 0xFE]) else { return nil }
    }

    mutating func utf8(completedBy piece: Data, isLast: Bool) -> Data {
        let bytes = waiting + piece
        let (high, low) = isBigEndian ? (0, 1) : (1, 0)
        var units = stride(from: 0, to: bytes.count - 1, by: 2).map {
            UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + low])
        }
        if !isLast, units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
        waiting = Array(bytes.dropFirst(2 * units.count))
        return Data(String(decoding: units, as: UTF16.self).utf8)
    }
}
