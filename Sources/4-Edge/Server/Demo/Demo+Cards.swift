import CollettaAPI
import Kernel

/// A club with two groups, its cards, and a month of payments.
extension Demo {
    struct ClubCard {
        var id: ID<Card>
        var holder: Call
    }

    func foundClub(_ members: [String: Call]) async throws -> (id: ID<Organisation>, cards: [ClubCard]) {
        let owner = members["treasurer"] ?? guest
        let coach = members["coach"] ?? guest
        let club = try await dispatcher.send(CreateOrganisation(name: "Fictional Rowing Section"), owner).id
        for username in ["coach", "parent", "cox", "veteran"] {
            _ = try await dispatcher.send(InviteToOrganisation(id: club, username: username), owner)
            _ = try await dispatcher.send(JoinOrganisation(id: club), members[username] ?? guest)
        }
        _ = try await dispatcher.send(TopUpSandboxWallet(amount: euros(2500), organisation: club), owner)
        let juniors = try await dispatcher.send(CreateGroup(id: club, name: "Juniors", admin: "coach"), owner).id
        let masters = try await dispatcher.send(CreateGroup(id: club, name: "Masters", admin: "veteran"), owner).id

        let forAll = CardControls(
            blockedCategories: [MerchantCategory(.gambling)], limits: [.init(period: .month, amount: euros(600))],
            receiptDueDays: 14)
        _ = try await dispatcher.send(SetOrganisationControls(id: club, controls: forAll), owner)
        let budget = CardControls.Limit(period: .month, amount: euros(900), scope: .together)
        let forJuniors = CardControls(blocked: [.atm], limits: [budget])
        _ = try await dispatcher.send(SetOrganisationControls(id: club, group: juniors, controls: forJuniors), owner)
        _ = try await dispatcher.send(
            SetOrganisationControls(
                id: club, group: juniors, controls: CardControls(limits: [.init(period: .day, amount: euros(80))])),
            coach)
        _ = try await dispatcher.send(SetCardAlerts(organisation: club, alerts: CardAlerts(declines: true)), owner)

        var cards: [ClubCard] = []
        for (label, holder, group) in [
            ("Regatta travel", "parent", juniors), ("Junior kit", "cox", juniors), ("Boathouse", "veteran", masters),
        ] {
            let card = CreateCard(
                label: label, funding: .init(kind: .wallet), organisation: club, holder: holder, group: group,
                brand: "Play")
            cards.append(ClubCard(id: try await dispatcher.send(card, owner).id, holder: members[holder] ?? guest))
        }
        _ = try await dispatcher.send(SetOrganisationOwner(id: club, username: "veteran", isOwner: true), owner)
        _ = try await dispatcher.send(SetJointRule(id: club, rule: JointRule(above: euros(300), otherOwners: 1)), owner)
        return (club, cards)
    }

    func pay(with cards: [ClubCard], daysAgo: Int) async throws {
        let shops: [(name: String, mcc: String, channel: CardAuthorization.Channel, euros: Int)] = [
            ("Fictional Grocer", "5411", .contactless, 14), ("Fictional Railways", "4112", .online, 46),
            ("Fictional Fuel", "5541", .inStore, 58),
            ("Fictional Sports", "5941", .online, 32), ("Fictional Café", "5812", .contactless, 9),
            ("Fictional Bank", "6011", .atm, 50),
            ("Fictional Chandlery", "5551", .inStore, 95),
        ]
        for turn in [daysAgo] + (daysAgo.isMultiple(of: 4) ? [daysAgo + 40] : []) {
            let card = cards[turn % cards.count]
            let shop = shops[turn % shops.count]
            let message = PlayCardMessage(
                id: "demo-\(turn)", card: card.id, amount: Money(minor: shop.euros * 100 + turn * 10, currency: .euro),
                channel: shop.channel, mcc: shop.mcc,
                merchant: shop.name)
            try await play(message, as: card.holder, settles: daysAgo > 1)
            // The latest payments still lack their receipts, but none is late enough to freeze its card.
            if daysAgo > 2 { try await accountForPayments(with: card) }
        }
    }

    private func accountForPayments(with card: ClubCard) async throws {
        let notes = [
            "Fictional Railways": "Tickets to the regatta", "Fictional Fuel": "Diesel for the trailer run",
            "Fictional Sports": "Caps for the new juniors", "Fictional Chandlery": "Varnish and two rowlocks",
        ]
        let missing = try await dispatcher.send(ListMissingReceipts(card: card.id), card.holder).items
        for payment in missing {
            let shop = payment.merchant.name ?? ""
            let proof = try await receipt(from: shop, over: payment.amount, as: card.holder)
            _ = try await dispatcher.send(AddCardReceipt(id: payment.id, receipt: proof), card.holder)
            guard let note = notes[shop] else { continue }
            _ = try await dispatcher.send(DescribeCardPayment(id: payment.id, note: note), card.holder)
        }
    }

    func spendByVirtualCard(from pot: ID<Pot>, as owner: Call) async throws {
        let expiry = try await dispatcher.send(GetInstallation(), guest).now.adding(days: 60)
        let virtual = CreateCard(
            label: "Oars and riggers", funding: .init(kind: .pot, pot: pot),
            virtual: .init(cap: euros(150), expiresAt: expiry), brand: "Play")
        let card = try await dispatcher.send(virtual, owner).id
        try await play(
            PlayCardMessage(
                id: "demo", card: card, amount: euros(42), channel: .online, mcc: "5551",
                merchant: "Fictional Chandlery"), as: owner, settles: true)
    }

    private func play(_ request: PlayCardMessage, as holder: Call, settles: Bool) async throws {
        guard try await dispatcher.send(request, holder).approved, settles else { return }
        var capture = request
        capture.id = request.id + "-capture"
        capture.authorization = request.id
        capture.type = .capture
        _ = try await dispatcher.send(capture, holder)
    }
}
