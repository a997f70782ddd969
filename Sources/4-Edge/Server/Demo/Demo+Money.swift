import CollettaAPI
import Kernel

extension Demo {
    /// A settled payout, one that waits for a batch, a transfer, and gifts through the play checkout.
    func playMoneyInAndOut(_ members: [String: Call]) async throws {
        let coach = members["coach"] ?? guest
        let parent = members["parent"] ?? guest
        let campaigns = try await dispatcher.send(ListPots(kind: .campaign, owner: "coach"), coach).items
        guard let pot = campaigns.first(where: { !$0.allOrNothing && $0.takesGifts })?.id else { return }

        for gift in [
            GiveToPot(id: pot, amount: euros(15), method: .card, monthly: true),
            GiveToPot(id: pot, amount: euros(60), method: .bitcoin),
        ] {
            _ = try await dispatcher.send(FinishPlayCheckout(id: dispatcher.send(gift, parent).id), parent)
        }
        _ = try await dispatcher.send(
            SendTransfer(to: "parent", amount: euros(12), description: "Fuel for the regatta"), coach)

        try await spendByVirtualCard(from: pot, as: coach)
        let yard = Supplier(name: "Fictional Boatyard", account: "DE02100500000054540402", isPublic: true)
        _ = try await dispatcher.send(SaveAccount(account: "DE02500105170137075030", holder: "Fictional Coach"), coach)
        _ = try await dispatcher.send(
            RequestPayout(amount: euros(90), purpose: "Deposit", pot: pot, supplier: yard, invoiceReference: "2041"),
            coach)
        _ = try await dispatcher.send(
            RequestPayout(amount: euros(18), purpose: "Posters and leaflets", pot: pot), coach)
        _ = try await dispatcher.send(CreatePayoutBatch(), .console)
        try await book(dispatcher.send(GetSandboxStatement(), .console).content)
        _ = try await dispatcher.send(RequestPayout(amount: euros(24), purpose: "Trailer hire", pot: pot), coach)
    }
}
