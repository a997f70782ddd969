import CollettaAPI
import Foundation
import Ledger

/// All that one part of the server brings to the whole. The server joins these values, and keeps no list of its own.
package struct Module: Sendable {
    let operations: [any Runnable.Type]
    let jobs: [any Job.Type]
    let sweeps: [Sweep]
    let invariants: [Invariant]
    let memberData: MemberData
    let parts: [Part]

    package init(
        operations: [any Runnable.Type] = [], jobs: [any Job.Type] = [], sweeps: [Sweep] = [],
        invariants: [Invariant] = [], memberData: MemberData = MemberData(), parts: [Part] = []
    ) {
        self.operations = operations
        self.jobs = jobs
        self.sweeps = sweeps
        self.invariants = invariants
        self.memberData = memberData
        self.parts = parts
    }
}

/// Something that a module hands to one below it, which finds it by its type: a rail, or a reaction to an event.
package struct Part: Sendable {
    let type: ObjectIdentifier
    /// Takes the array of the earlier parts of its type, and returns it with this one added.
    let appended: @Sendable ((any Sendable)?) -> any Sendable

    package init<Value: Sendable>(_ value: Value, as type: Value.Type = Value.self) {
        self.type = ObjectIdentifier(type)
        appended = { earlier in (earlier as? [Value] ?? []) + [value] }
    }
}

/// What a module keeps of a member.
package struct MemberData: Sendable {
    package typealias Export = KeyValuePairs<String, any Encodable>

    package let export: @Sendable (Member, ReadContext) throws -> Export
    /// Throws what stands in the way of deleting the account. Every module is asked before any erases.
    package let requireErasable: @Sendable (Member, WriteContext) throws -> Void
    /// The highest module erases first, so each still finds the member in those below it.
    package let erase: @Sendable (Member, WriteContext) throws -> Void

    package init(
        export: @escaping @Sendable (Member, ReadContext) throws -> Export = { _, _ in [:] },
        requireErasable: @escaping @Sendable (Member, WriteContext) throws -> Void = { _, _ in },
        erase: @escaping @Sendable (Member, WriteContext) throws -> Void = { _, _ in }
    ) {
        self.export = export
        self.requireErasable = requireErasable
        self.erase = erase
    }
}
