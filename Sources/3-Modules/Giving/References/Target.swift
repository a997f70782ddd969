import CollettaAPI
import Foundation
import Ledger
import Storage

/// A `Destination` whose id is never a username, since those can change.
package struct Target: Hashable, Sendable, Codable {
    package var kind: Destination.Kind
    package var id: String?

    package init(kind: Destination.Kind, id: String? = nil) {
        self.kind = kind
        self.id = id
    }

    package func subject<Subject>() throws -> ID<Subject> {
        guard let id else { throw Problem.required("destination.id") }
        return ID(id)
    }

    package func wallet() throws -> Account {
        try kind == .organisation ? .wallet(subject() as ID<Organisation>) : .wallet(subject() as ID<Member>)
    }

}

extension Destination.Kind: SQLConvertible {}
