import CollettaAPI
import Foundation

/// Any JSON. A fraction, which this API does not have, is read as null, so that it does not cost the rest.
package struct TolerantJSON: Decodable {
    package let value: JSONValue

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if let text = try? container.decode(String.self) {
            value = .string(text)
        } else if let members = try? container.decode([String: TolerantJSON].self) {
            value = .object(members.mapValues(\.value))
        } else if let items = try? container.decode([TolerantJSON].self) {
            value = .array(items.map(\.value))
        } else {
            value = (try? JSONValue(from: decoder)) ?? .null
        }
    }
}

extension APIOperation {
    /// Its fields as JSON, with whatever a newer server had put into the values that it writes back.
    package func fieldsToSend(using encoder: JSONEncoder = JSONEncoder()) throws -> [String: JSONValue] {
        let members = try JSONDecoder().decode([String: JSONValue].self, from: encoder.encode(self))
        return JSONValue.restoringUnread(in: members, from: self)
    }
}

extension JSONValue {
    fileprivate static func restoringUnread(in known: [String: JSONValue], from source: Any) -> [String: JSONValue] {
        var members = known
        for child in Mirror(reflecting: source).children {
            guard let name = child.label, let member = known[name] else { continue }
            members[name] = member.restoringUnread(from: child.value)
        }
        return (source as? any KeepsUnread)?.restoringUnread(in: members) ?? members
    }

    /// Walks this JSON and the value that it was encoded from, side by side.
    private func restoringUnread(from source: Any) -> JSONValue {
        let mirror = Mirror(reflecting: source)
        if mirror.displayStyle == .optional, let wrapped = mirror.children.first {
            return restoringUnread(from: wrapped.value)
        }
        switch self {
        case .object(let members):
            return .object(Self.restoringUnread(in: members, from: source))
        case .array(let items) where items.count == mirror.children.count:
            return .array(zip(items, mirror.children).map { item, child in item.restoringUnread(from: child.value) })
        default:
            return self
        }
    }
}
