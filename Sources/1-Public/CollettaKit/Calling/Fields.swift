import CollettaAPI
import CollettaClient
import Foundation

/// A JSON object: the header of a request or of a reply.
typealias Fields = [String: JSONValue]

extension Dictionary where Key == String, Value == JSONValue {
    /// Reads an app's input. A fraction is refused, since leaving it out could lift a card's limit.
    static func parsing(_ json: Data) throws(CollettaError) -> Fields {
        guard let fields = try? JSONDecoder().decode(Fields.self, from: json) else {
            throw CollettaError.invalid(nil, "Expected a JSON object whose numbers are whole.")
        }
        return fields
    }

    func decoded<Output: Decodable>(as type: Output.Type = Output.self) throws(CollettaError) -> Output {
        do {
            return try Client.decoded(json)
        } catch {
            throw CollettaError.unreadable
        }
    }

    /// Encoding cannot fail, since `JSONValue` holds nothing that JSON lacks.
    var json: Data { (try? JSONEncoder().encode(self)) ?? Data() }

    /// For Objective-C. A member that is null is left out.
    var dictionary: [String: Any] { filter { $0.value != .null }.mapValues { $0.plain } }

    /// Without what the library has stored, also where this is an approval whose result holds it.
    var withoutSecrets: Fields {
        var fields = filter { $0.key != "instance" && $0.key != "sid" }
        if let result = self["result"]?.members { fields["result"] = .object(result.withoutSecrets) }
        return fields
    }

    func isAcceptedApproval(of operation: String) -> Bool {
        self["state"]?.string == "accepted" && self["operation"]?.string == operation
    }

    func requiredText(_ name: String) throws(CollettaError) -> String {
        guard let text = self[name]?.string else { throw CollettaError.invalid(name, "Expected text.") }
        return text
    }
}

extension JSONValue {
    var members: Fields? {
        if case .object(let members) = self { members } else { nil }
    }

    var integer: Int? {
        if case .number(let number) = self { number } else { nil }
    }

    fileprivate var plain: Any {
        switch self {
        case .null: return NSNull()
        case .bool(let truth): return truth
        case .number(let number): return number
        case .string(let text): return text
        case .array(let items): return items.map { $0.plain }
        case .object(let members): return members.dictionary
        }
    }
}
