import CollettaAPI
import Foundation
import Giving
import Identity
import Kernel
import Languages
import Storage

/// How approvals speak of a card.
extension Cards where DB == Writing {
    func request(_ action: Message, about card: CardRecord) throws -> ApprovalRequest {
        // A group's name says nothing of its controls. Those of an admin or a holder are left out, since they can lift them alone.
        let controls = try db.layers(of: card).filter { $0.role == .owner }.flatMap {
            language.phrases(of: $0.controls, on: $0.scope)
        }
        let source =
            switch card.funding.kind {
            case .linked: language(Message("Its own bank"))
            case .wallet: language(Message("Wallet"))
            case .pot: try card.funding.pot.flatMap { try pots.label(of: $0).title }.map { "“\($0)”" }
            }
        return try ApprovalRequest(
            need: .step(.cards), action: action,
            terms: [
                Fact(Message("Card"), card.signedName), Fact(Message("Holder"), person: db.person(card.holder)),
                Fact(Message("Paid from"), source, of: card.funding.pot?.description),
                Fact(
                    Message("Token"),
                    card.state == .requested ? card.token.map { "\(card.issuer.rawValue) \($0)" } : nil),
                Fact(Message("Group"), title: card.group.flatMap(db.group)?.name, of: card.group),
                organisations.fact(about: card.organisation),
                Fact(Message("Controls"), card.organisation.map { _ in words(controls) }),
            ],
            isPrivate: card.funding.pot.map { try pots.isHidden(db.potRecord($0)) } ?? false)
    }

    private func words(_ phrases: [String]) -> String {
        phrases.joined(separator: "; ").nonEmpty ?? language(Message("Nothing is restricted."))
    }

    func request(for change: LayerChange) throws -> ApprovalRequest? {
        guard change.isLoosening else { return nil }
        func words(_ controls: CardControls) -> String {
            self.words(language.phrases(of: controls, on: change.scope.kind))
        }
        return try ApprovalRequest(
            need: .step(.cards), action: Message("Loosen card controls"),
            terms: [
                Fact(Message("Card"), change.scope.card?.signedName), Fact(Message("New"), words(change.new)),
                Fact(Message("Before"), words(change.old)),
                Fact(Message("Role"), change.scope.organisation.map { _ in language.name(of: change.role) }),
                Fact(
                    Message("Group"), title: change.scope.card == nil ? change.scope.group?.name : nil,
                    of: change.scope.group?.id),
                organisations.fact(about: change.scope.organisation),
            ])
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
