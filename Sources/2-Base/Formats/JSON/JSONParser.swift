import CollettaAPI

/// Reads RFC 8259. Foundation's reader gives no access to a number's digits and lets a repeated name pass.
struct JSONParser {
    let bytes: [UInt8]
    private var position = 0

    /// Lets pass what shops' pages get wrong: control characters, repeated names, stray commas and escapes, and junk after.
    private let isLenient: Bool

    /// Sees each item of a list, and says whether the list should keep it.
    private let keeps: ((JSON) throws -> Bool)?

    init(bytes: [UInt8], isLenient: Bool = false, keeps: ((JSON) throws -> Bool)? = nil) {
        self.keeps = keeps
        self.isLenient = isLenient
        self.bytes = bytes
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { position = 3 }
    }

    mutating func document() throws -> JSON {
        let value = try value(depth: 1)
        guard peek() == nil || isLenient else { throw malformed }
        return value
    }

    private var malformed: Problem {
        Problem(.malformedRequest, "This is not valid JSON: look at byte \(position + 1).")
    }

    private mutating func value(depth: Int) throws -> JSON {
        guard depth <= JSON.maximumDepth else {
            throw Problem(.malformedRequest, "JSON may be nested at most \(JSON.maximumDepth) levels deep.")
        }
        if skip("{") { return try object(depth: depth) }
        if skip("[") { return try array(depth: depth) }
        if skip("\"") { return .string(try string()) }
        if take(word: "true") { return .bool(true) }
        if take(word: "false") { return .bool(false) }
        if take(word: "null") { return .null }
        return try number()
    }

    private mutating func take(word: String) -> Bool {
        guard bytes[position...].starts(with: word.utf8) else { return false }
        position += word.utf8.count
        return true
    }

    private mutating func object(depth: Int) throws -> JSON {
        if skip("}") { return .object([:]) }
        var members = [String: JSON](minimumCapacity: depth == 1 ? 6 : 0)
        repeat {
            if isLenient, peek() == UInt8(ascii: "}") { break }
            guard skip("\"") else { throw malformed }
            let name = try string()
            guard skip(":") else { throw malformed }
            guard members.updateValue(try value(depth: depth + 1), forKey: name) == nil || isLenient else {
                throw Problem(.malformedRequest, "The name \(String(name.prefix(40))) appears twice in one object.")
            }
        } while skip(",")
        guard skip("}") else { throw malformed }
        return .object(members)
    }

    private mutating func array(depth: Int) throws -> JSON {
        var items: [JSON] = []
        if skip("]") { return .array(items) }
        repeat {
            let item = try value(depth: depth + 1)
            if try keeps?(item) != false { items.append(item) }
        } while skip(",") && !(isLenient && peek() == UInt8(ascii: "]"))
        guard skip("]") else { throw malformed }
        return .array(items)
    }

    private mutating func number() throws -> JSON {
        let start = position
        _ = take("-")
        if !take("0") { try digits() }
        if take(".") { try digits() }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            try digits()
        }
        return .number(String(decoding: bytes[start..<position], as: UTF8.self))
    }

    private mutating func digits() throws {
        let count = bytes[position...].prefix(while: \.isDigit).count
        guard count > 0 else { throw malformed }
        position += count
    }

    private mutating func string() throws -> String {
        let plain = bytes[position...].prefix { (0x20..<0x7F).contains($0) && $0 != 0x22 && $0 != 0x5C }
        position += plain.count
        if take("\"") { return String(decoding: plain, as: UTF8.self) }
        var text = Array(plain)
        while !take("\"") {
            guard position < bytes.count, bytes[position] >= 0x20 || isLenient else { throw malformed }
            if take("\\") {
                text += try escaped().utf8
            } else {
                text.append(bytes[position])
                position += 1
            }
        }
        guard let string = String(validating: text, as: UTF8.self) else {
            throw Problem(.malformedRequest, "The text before byte \(position) is not valid UTF-8.")
        }
        return string
    }

    private mutating func escaped() throws -> Unicode.Scalar {
        let simple: [(Unicode.Scalar, Unicode.Scalar)] = [
            ("\"", "\""), ("\\", "\\"), ("/", "/"), ("n", "\n"), ("r", "\r"), ("t", "\t"), ("b", "\u{8}"),
            ("f", "\u{C}"),
        ]
        for (letter, meaning) in simple where take(letter) { return meaning }
        if isLenient, take("'") { return "'" }
        var value = try codeUnit()
        if (0xD800..<0xDC00).contains(value), take("\\") {
            let low = try codeUnit()
            guard (0xDC00..<0xE000).contains(low) else { throw malformed }
            value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00)
        }
        guard value != 0 else { throw Problem(.malformedRequest, "The text before byte \(position) holds a NUL.") }
        guard let scalar = Unicode.Scalar(value) else { throw malformed }
        return scalar
    }

    private mutating func codeUnit() throws -> Int {
        guard take("u") else { throw malformed }
        let digits = bytes[position...].prefix(4).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        guard digits.count == 4 else { throw malformed }
        position += 4
        return digits.reduce(0) { $0 << 4 | $1 }
    }

    /// The next byte that is not white space.
    private mutating func peek() -> UInt8? {
        while position < bytes.count {
            let byte = bytes[position]
            guard byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 else { return byte }
            position += 1
        }
        return nil
    }

    private mutating func skip(_ symbol: Unicode.Scalar) -> Bool {
        peek() != nil && take(symbol)
    }

    private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
        guard position < bytes.count, bytes[position] == UInt8(ascii: symbol) else { return false }
        position += 1
        return true
    }
}
