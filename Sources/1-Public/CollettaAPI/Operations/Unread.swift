/// What a client could not read of a value from a newer server. It goes back to the server with that value.
package struct Unread: Codable, Sendable, Equatable {
    /// The name of the property that holds it, which is no field of the API.
    package static let propertyName = "unread"

    package var fields: [String: JSONValue] = [:]
    /// By the name of the list from which they were left out.
    package var items: [String: [JSONValue]] = [:]

    package init() {}

    func restored(in known: [String: JSONValue]) -> [String: JSONValue] {
        var members = known.merging(fields) { given, _ in given }
        for (name, skipped) in items {
            if case .array(let list)? = known[name] {
                members[name] = .array(list + skipped)
            } else if !name.hasPrefix("allowed") {
                // A list of what is allowed is lifted as a whole, since a part of it would allow even less.
                members[name] = .array(skipped)
            }
        }
        return members
    }
}

/// A value that clients read, change and write back whole.
package protocol KeepsUnread {
    var unread: Unread { get set }
    func restoringUnread(in members: [String: JSONValue]) -> [String: JSONValue]
}

extension KeepsUnread {
    package func restoringUnread(in members: [String: JSONValue]) -> [String: JSONValue] {
        unread.restored(in: members)
    }
}

extension CardAlerts: KeepsUnread {}
extension CardControls: KeepsUnread {}
extension CardControls.Hours: KeepsUnread {}
extension CardControls.Limit: KeepsUnread {}

extension SetCardControls: KeepsUnread {
    /// The server leaves what is not named, so only the lists that are replaced or lifted need their unread items.
    package func restoringUnread(in members: [String: JSONValue]) -> [String: JSONValue] {
        let lifted = (lift ?? []).map(\.rawValue)
        var named = Unread()
        named.items = unread.items.filter { members[$0.key] != nil || lifted.contains($0.key) }
        return named.restored(in: members)
    }
}

// Synthesised coding picks these two overloads, so the property is neither read nor written.
extension KeyedDecodingContainer {
    func decode(_ type: Unread.Type, forKey key: Key) throws -> Unread { Unread() }
}

extension KeyedEncodingContainer {
    mutating func encode(_ value: Unread, forKey key: Key) throws {}
}
