import CollettaAPI
import Languages
import Storage

extension CreateCard: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard funding.kind != .linked else { return nil }
        let card = try card(named: ID(""), in: context)
        var request = try context.cardRequest(Message("Issue a card"), about: card)
        request.minor = card.virtual?.cap.minor
        request.facts.append(
            (Message("Valid until"), card.virtual.map { context.language.spell($0.expiresAt, in: context.zone) }))
        return request
    }

    func stake(in context: WriteContext) throws -> Stake? {
        funding.kind == .linked ? nil : try card(named: ID(""), in: context).stake
    }

    func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        pinned.holder = try holder.map(context.pin)
        return pinned
    }
}

extension SetCardState: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try activated(in: context).map { try context.cardRequest(Message("Activate a card"), about: $0) }
    }

    func stake(in context: WriteContext) throws -> Stake? { try activated(in: context)?.stake }

    private func activated(in context: WriteContext) throws -> CardRecord? {
        let card = try context.managedCard(id)
        return isActive && card.state != .active ? card : nil
    }
}

extension AssignCard: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.cardRequest(
            Message("Give a card to this holder and group"), about: assigned(context.managedCard(id), in: context))
    }

    func stake(in context: WriteContext) throws -> Stake? { try context.managedCard(id).stake }

    func pinned(in context: WriteContext) throws -> Self { Self(id: id, holder: try context.pin(holder), group: group) }
}

extension SetCardControls: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? { try context.request(for: change(in: context)) }

    func stake(in context: WriteContext) throws -> Stake? { try change(in: context).stake }
}

extension SetOrganisationControls: JointlyApprovable {
    func request(in context: WriteContext) throws -> ApprovalRequest? { try context.request(for: change(in: context)) }

    func stake(in context: WriteContext) throws -> Stake? { try change(in: context).stake }
}

extension ConfirmCard: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var request = try context.cardRequest(Message("Confirm a card"), about: confirmed(in: context))
        request.need = .office
        return request
    }
}

extension CardRecord {
    fileprivate var stake: Stake? { organisation.map { Stake(organisation: $0) } }
}

extension LayerChange {
    /// An admin or a holder who lifts their own control stays within what the owners have set.
    fileprivate var stake: Stake? {
        isLoosening && scope.roles.first == .owner ? scope.organisation.map { Stake(organisation: $0) } : nil
    }
}

extension WriteContext {
    fileprivate func cardRequest(_ action: Message, about card: CardRecord) throws -> ApprovalRequest {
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

    fileprivate func request(for change: LayerChange) throws -> ApprovalRequest? {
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
