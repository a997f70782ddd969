import Foundation
import Ledger

/// The modules of one server, joined.
package final class Registry: Sendable {
    /// Those that a door leads to. REST and the OpenAPI document are made from them, and the access tests walk them.
    package let operations: [any Runnable.Type]
    package let invariants: [Invariant]
    /// The lowest module's first.
    package let memberData: [MemberData]
    let gatekeeper: any Gatekeeper
    let sweeps: [Sweep]
    let followersByKind: [String: [Follower]]
    private let operationsByName: [String: any Runnable.Type]
    private let jobsByKind: [String: any Job.Type]
    private let partsByType: [ObjectIdentifier: any Sendable]

    /// The modules come lowest first.
    package init(_ modules: [Module], gatekeeper: any Gatekeeper) {
        let all = modules.flatMap(\.operations)
        operations = all.filter { $0.publishedName == $0.operationName }
        operationsByName = Dictionary(uniqueKeysWithValues: all.map { ($0.operationName, $0) })
        jobsByKind = Dictionary(uniqueKeysWithValues: modules.flatMap(\.jobs).map { ($0.kind, $0) })
        invariants = Ledger.invariants + modules.flatMap(\.invariants)
        memberData = modules.map(\.memberData)
        sweeps = modules.flatMap(\.sweeps)
        partsByType = modules.flatMap(\.parts).reduce(into: [:]) { found, part in
            found[part.type] = part.appended(found[part.type])
        }
        let followers = partsByType[ObjectIdentifier(Follower.self)] as? [Follower] ?? []
        followersByKind = Dictionary(grouping: followers, by: \.kind)
        self.gatekeeper = gatekeeper
    }

    package func operation(named name: String) -> (any Runnable.Type)? { operationsByName[name] }

    func job(ofKind kind: String) -> (any Job.Type)? { jobsByKind[kind] }

    /// In the order of their modules.
    package func parts<Value>(of type: Value.Type) -> [Value] {
        partsByType[ObjectIdentifier(type)] as? [Value] ?? []
    }
}
