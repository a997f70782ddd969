import CollettaAPI
import Foundation
import Giving
import Identity
import Kernel
import Languages

/// How approvals speak of a card.
extension WriteContext {
    func cardRequest(_ action: Message, about card: CardRecord) throws -> ApprovalRequest {
        // A group's name says nothing of its controls, and two groups may share one.
        let controls = try db.layers(of: card).filter { $0.role == .owner || $0.scope == .group }.flatMap {
            language.phrases(of: $0.controls)
        }
        let source =
            switch card.funding.kind {
            case .linked: language(Message("Its own bank"))
            case .wallet: language(Message("Wallet"))
            case .pot: try card.funding.pot.flatMap { try label(of: $0).title }.map { "“\($0)”" }
            }
        return try ApprovalRequest(
            need: .step(.cards), action: action,
            facts: [
                (Message("Card"), card.signedName), (Message("Holder"), db.person(card.holder)?.signedName),
                (Message("Draws on"), source),
                (Message("Token"), card.state == .requested ? card.token.map { "\(card.issuer.rawValue) \($0)" } : nil),
                (Message("Group"), card.group.flatMap(db.group).map { "“\($0.name)”" }), fact(about: card.organisation),
                (Message("Controls"), card.organisation.map { _ in words(controls) }),
            ], state: "\(card.holder) \(card.group?.description ?? "")",
            isPrivate: card.funding.pot.map { try isHidden(db.potRecord($0)) } ?? false)
    }

    private func words(_ phrases: [String]) -> String {
        phrases.joined(separator: "; ").nonEmpty ?? language(Message("Nothing is restricted."))
    }

    func request(for change: LayerChange) throws -> ApprovalRequest? {
        guard change.isLoosening else { return nil }
        func words(_ controls: CardControls) -> String { self.words(language.phrases(of: controls)) }
        return try ApprovalRequest(
            need: .step(.cards), action: Message("Loosen card controls"),
            facts: [
                (Message("Card"), change.scope.card?.signedName), (Message("New"), words(change.new)),
                (Message("Before"), words(change.old)),
                (Message("Group"), change.scope.card == nil ? change.scope.group.map { "“\($0.name)”" } : nil),
                fact(about: change.scope.organisation),
            ], state: change.role.rawValue + words(change.old))
    }
}

extension CardRecord {
    var jointStep: JointStep? { organisation.map { JointStep(organisation: $0) } }
}

extension LayerChange {
    /// An admin or a holder who lifts their own control stays within what the owners have set.
    var jointStep: JointStep? {
        isLoosening && scope.roles.first == .owner ? scope.organisation.map { JointStep(organisation: $0) } : nil
    }
}
