import CollettaAPI
import Foundation
import Kernel

/// How approvals speak of members and organisations.
extension WriteContext {
    func officeRequest(_ action: Message, about username: String) throws -> ApprovalRequest {
        let member = try db.memberID(username: username).flatMap(db.person).orNotFound()
        return ApprovalRequest(
            need: .office, action: action, facts: [(Message("Member"), member.signedName)], state: member.id.description
        )
    }
    package func fact(about organisation: ID<Organisation>?) throws -> ApprovalRequest.Fact {
        (Message("Organisation"), try organisation.flatMap(db.organisation).map { "“\($0.name)”" })
    }

    func request(_ action: Message, in id: ID<Organisation>, _ facts: [ApprovalRequest.Fact]) throws
        -> ApprovalRequest
    {
        ApprovalRequest(
            need: .step(.organisation), action: action, facts: try facts + [fact(about: ownOrganisation(id).id)])
    }

}
