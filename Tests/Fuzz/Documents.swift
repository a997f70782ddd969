import CollettaAPI
import Foundation

@testable import Formats

enum Documents {
    /// Between them, these have every kind of field and every decoder that is not synthesised.
    private static let shapes: [String: any (Codable & Sendable).Type] = [
        "gift": GiveToPot.self, "pot": UpdatePot.self, "pots": ListPots.self, "controls": SetCardControls.self,
        "issuer": IssuerMessage.self, "upload": ReceiveIssuerMessage.self, "layout": TableLayout.self,
        "period": ExportJournal.self, "problem": Problem.self, "any": JSONValue.self, "page": Page<Day>.self,
    ]

    static func json(_ data: Data) throws {
        if data.starts(with: #"{"accountStatement""#.utf8) {
            try Statements.read(data)
            return
        }
        var lenient = JSONParser(bytes: Array(data), isLenient: true)
        let salvaged = try unlessRefused { try lenient.document() }
        guard let json = try unlessRefused({ try JSON(parsing: data) }) else { return }
        check(salvaged == json, "the lenient parser agrees on strict JSON")
        if hasOnlyIntegers(json) {
            check(try JSON(parsing: JSON.data(encoding: json)) == json, "written JSON reads the same")
        }
        guard case .object(let members) = json else { return }
        for (name, value) in members {
            guard let shape = shapes[name] else { continue }
            try decode(shape, from: value)
            if case .object(let fields) = value {
                try decode(shape, from: .object(fields.mapValues { $0.text.map(JSON.parameter) ?? $0 }))
            }
        }
    }

    /// An operation that waits for approval is stored as JSON, and must come back unchanged.
    private static func decode<Value: Codable>(_ type: Value.Type, from json: JSON) throws {
        guard let value = try unlessRefused({ try json.decoded(as: type) }) else { return }
        let stored = try JSON(parsing: JSON.data(encoding: value))
        let again = try JSON(parsing: JSON.data(encoding: stored.decoded(as: type)))
        check(again == stored, "a stored \(type) reads the same")
    }

    private static func hasOnlyIntegers(_ json: JSON) -> Bool {
        switch json {
        case .number(let text): Int(text)?.description == text
        case .array(let items): items.allSatisfy(hasOnlyIntegers)
        case .object(let members): members.values.allSatisfy(hasOnlyIntegers)
        default: true
        }
    }
}
