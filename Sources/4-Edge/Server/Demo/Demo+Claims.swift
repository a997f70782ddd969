import CollettaAPI
import Formats
import Kernel

extension Demo {
    /// One claim in each of four states. The accepted one is paid with the next batch.
    func claimExpenses(from club: ID<Organisation>, _ members: [String: Call]) async throws {
        let owner = members["treasurer"] ?? guest
        let parent = members["parent"] ?? guest
        let cox = members["cox"] ?? guest
        let rate = Money(minor: 30, currency: .euro)
        _ = try await dispatcher.send(SetMileageRate(id: club, rate: rate), owner)
        _ = try await dispatcher.send(
            SaveAccount(account: "DE02120300000000202051", holder: "Fictional Parent"), parent)

        let cakes = try await claim("Cakes for the fictional open day", euros(23), from: club, as: parent)
        _ = try await dispatcher.send(AcceptClaim(id: cakes), owner)

        let hat = try await claim("A fictional captain's hat", euros(45), from: club, as: cox)
        _ = try await dispatcher.send(DeclineClaim(id: hat, note: "It suits you, but it is not club kit."), owner)

        let tape = try await claim("Grip tape for fictional oars", euros(17), from: club, as: parent)
        _ = try await dispatcher.send(AskBackClaim(id: tape, note: "Which boat was this for?"), owner)

        let parking = try await receipt(from: "Fictional Car Park", over: euros(6), as: parent)
        let journey = CreateClaim(
            organisation: club, purpose: "Towing the trailer to the fictional regatta",
            lines: [ClaimLine(text: "There and back", kilometres: 124), ClaimLine(text: "Parking", amount: euros(6))],
            receipts: [parking])
        _ = try await dispatcher.send(journey, parent)
    }

    func receipt(from shop: String, over amount: Money, as member: Call) async throws -> ID<Receipt> {
        let document = try PDFDocument(title: shop)
        document.startPage()
        document.text(shop, .title)
        document.row("Total", [amount.description], .strong)
        document.text("This receipt is fictional.", .fine)
        let file = try document.data()
        return try await dispatcher.send(UploadReceipt(file: file), member).id
    }

    private func claim(_ purpose: String, _ amount: Money, from club: ID<Organisation>, as claimant: Call)
        async throws -> ID<Claim>
    {
        let proof = try await receipt(from: "Fictional Stores", over: amount, as: claimant)
        let request = CreateClaim(organisation: club, purpose: purpose, amount: amount, receipts: [proof])
        return try await dispatcher.send(request, claimant).id
    }
}
