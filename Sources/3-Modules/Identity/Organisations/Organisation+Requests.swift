import CollettaAPI
import Foundation
import Kernel
import Storage

/// How approvals speak of an organisation.
extension Organisations where DB == Writing {
    package func fact(about organisation: ID<Organisation>?) throws -> Fact {
        Fact(Message("Organisation"), title: try organisation.flatMap(db.organisation)?.name, of: organisation)
    }

    func request(_ action: Message, in id: ID<Organisation>, _ terms: [Fact]) throws
        -> ApprovalRequest
    {
        ApprovalRequest(
            need: .step(.organisation), action: action, terms: try terms + [fact(about: own(id).id)])
    }

    /// An admin sees the group's payments, and can lift what the last one set.
    func adminRequest(naming username: String, of group: Fact, in id: ID<Organisation>) throws -> ApprovalRequest {
        let admin = try member(username, of: id, "admin")
        return try request(Message("Name a group's admin"), in: id, [group, Fact(Message("Member"), person: admin)])
    }
}
