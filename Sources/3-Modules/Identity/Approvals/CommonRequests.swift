import CollettaAPI
import Foundation
import Kernel

/// How approvals speak of members and organisations.
extension WriteContext {
    func officeRequest(_ action: Message, about username: String) throws -> ApprovalRequest {
        let member = try db.memberID(username: username).flatMap(db.person).orNotFound()
        return ApprovalRequest(
            need: .office, action: action, terms: [Fact(Message("Member"), person: member)]
        )
    }
    package func fact(about organisation: ID<Organisation>?) throws -> Fact {
        Fact(Message("Organisation"), title: try organisation.flatMap(db.organisation)?.name, of: organisation)
    }

    func request(_ action: Message, in id: ID<Organisation>, _ terms: [Fact]) throws
        -> ApprovalRequest
    {
        ApprovalRequest(
            need: .step(.organisation), action: action, terms: try terms + [fact(about: ownOrganisation(id).id)])
    }

    /// An admin sees the group's payments, and can lift what the last one set.
    func adminRequest(naming username: String, of group: Fact, in id: ID<Organisation>) throws -> ApprovalRequest {
        let admin = try member(username, of: id, "admin")
        return try request(Message("Name a group's admin"), in: id, [group, Fact(Message("Member"), person: admin)])
    }
}
