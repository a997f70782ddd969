import CollettaAPI
import Foundation

/// A setting, given as a flag or in the environment.
struct Option: Sendable {
    var name: String
    /// What its value is called. A switch has none.
    var value: String?
    var summary: String

    var variable: String { "COLLETTA_" + name.uppercased().replacingOccurrences(of: "-", with: "_") }
}

/// One command's operand and settings. A flag wins over the environment.
struct Arguments: Sendable {
    private(set) var operand = ""
    private var values: [String: String] = [:]

    init(_ words: ArraySlice<String>, for command: Command, environment: [String: String]) throws {
        for option in command.options {
            if let value = environment[option.variable], !value.isEmpty { values[option.name] = value }
        }
        var rest = words
        var operands: [String] = []
        while let word = rest.popFirst() {
            guard word.hasPrefix("--") else {
                operands.append(word)
                continue
            }
            let name = word.dropFirst(2).prefix { $0 != "=" }
            guard let option = command.options.first(where: { $0.name == name }) else {
                throw UsageError("There is no option --\(name).")
            }
            let attached = word.count > name.count + 2 ? String(word.dropFirst(name.count + 3)) : nil
            guard let value = attached ?? (option.value == nil ? "true" : rest.popFirst()) else {
                throw UsageError("--\(name) needs a value.")
            }
            values[option.name] = value
        }
        guard operands.count == (command.operand == nil ? 0 : 1) else {
            throw UsageError(command.operand.map { "Name one \($0)." } ?? "\"\(operands[0])\" is not an option.")
        }
        operand = operands.first ?? ""
    }

    subscript(option: Option) -> String? { values[option.name] }

    /// `read` returns nil for a value that is not what the option takes.
    func value<Value>(_ option: Option, expecting expectation: String, _ read: (String) -> Value?) throws -> Value? {
        try self[option].map { text in
            guard let value = read(text) else { throw UsageError("--\(option.name) takes \(expectation).") }
            return value
        }
    }

    func isOn(_ option: Option) throws -> Bool {
        try value(option, expecting: "true or false") { ["true": true, "1": true, "false": false, "0": false][$0] }
            ?? false
    }

    func number(_ option: Option, in range: ClosedRange<Int>) throws -> Int? {
        try value(option, expecting: "a number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    /// The content of the file that the operand names.
    func file(limitBytes: Int) throws -> Data {
        let content = try FileHandle(forReadingFrom: URL(filePath: operand)).read(upToCount: limitBytes + 1) ?? Data()
        guard content.count <= limitBytes else { throw Problem.tooLarge(limitBytes: limitBytes) }
        return content
    }

    /// Separated by commas.
    func list<Value>(_ option: Option, expecting expectation: String, _ read: (String) -> Value?) throws -> [Value] {
        try value(option, expecting: expectation) { text in
            let items = text.split(separator: ",").map { read($0.trimmingCharacters(in: .whitespaces)) }
            return items.contains { $0 == nil } ? nil : items.compactMap { $0 }
        } ?? []
    }
}
