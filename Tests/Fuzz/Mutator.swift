/// libFuzzer changes bytes, which seldom leaves a record whole. Every other change is therefore to a field or a line.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
    var dice = Dice(state: UInt64(seed))
    guard count > 0, dice.roll(2) == 0 else { return mutateBytes(start, count, capacity) }
    var bytes = Array(UnsafeBufferPointer(start: start, count: count))
    let ends = separators[dice.roll(separators.count)]
    let (piece, other) = (bytes.piece(at: dice.roll(count), ends), bytes.piece(at: dice.roll(count), ends))
    switch dice.roll(6) {
    case 0: bytes.removeSubrange(piece.lowerBound..<min(piece.upperBound + 1, count))
    case 1: bytes.insert(contentsOf: bytes[other.lowerBound...].prefix(other.count + 1), at: piece.lowerBound)
    case 2: bytes.replaceSubrange(piece, with: bytes[other])
    case 3: bytes.replaceSubrange(piece, with: awkward[dice.roll(awkward.count)].utf8)
    case 4: bytes.insert(contentsOf: awkward[dice.roll(awkward.count)].utf8, at: dice.roll(count + 1))
    default:
        var changed = Array(bytes[piece]) + repeatElement(0, count: 32)
        let kept = dice.roll(2) * piece.count
        let length = mutateBytes(&changed, kept, piece.count + 32)
        bytes.replaceSubrange(piece, with: changed.prefix(length))
    }
    start.update(from: bytes, count: min(bytes.count, capacity))
    return min(bytes.count, capacity)
}

@_silgen_name("LLVMFuzzerMutate")
private func mutateBytes(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int) -> Int

/// Of lines, of fields, and of the parts of a field.
private let separators = ["\n", "\n\t,;|<>\":", "\n\t,;|<>\": ./-+=?&@"].map { Array($0.utf8) }

/// The ends of ranges, and characters that join their neighbour or change their length with case or normalisation.
private let awkward = [
    "", "0", "-0", "-1", "0.00", "1.000", "1,000", "9999999999.99", "999999999999", "999999999999999999",
    "9223372036854775807", "-9223372036854775808", "1e30", "1E-30", "0001-01-01", "9999-12-31", "2024-02-29",
    "\u{301}", "\u{600}", "\u{200D}", "\u{FEFF}", "\u{FFFE}", "\u{A0}", "\u{2028}", "\r\n", "\0", "ß", "İ", "ſ",
    "\u{212A}",
    "\u{37E}", "\u{FDFA}", "½", "٣", "１", "🇨🇿",
]

private struct Dice {
    var state: UInt64

    mutating func roll(_ sides: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % sides
    }
}

extension [UInt8] {
    fileprivate func piece(at index: Int, _ ends: [UInt8]) -> Range<Int> {
        let start = self[..<index].lastIndex(where: ends.contains).map { $0 + 1 } ?? 0
        return start..<(self[index...].firstIndex(where: ends.contains) ?? count)
    }
}
