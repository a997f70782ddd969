import CollettaAPI
import Foundation
import Testing

extension OperationSamples {
    func spendingSamples() async throws -> [([any APIOperation], Audience)] {
        let coach = try await world.member("coach")
        try await coach(SaveAccount(account: World.payer, holder: "A coach"))
        let team = try await owner.organisation(with: [coach])
        try await owner(TopUpSandboxWallet(amount: cents(5000), organisation: team))
        let claim = CreateClaim(organisation: team, purpose: "Fuel", amount: cents(100))
        let (accepted, questioned) = try await (coach(claim).id, coach(claim).id)
        let own = try await owner(claim).id

        let card = try await owner(CreateCard(label: "Team", funding: Card.Funding(kind: .wallet), organisation: team))
            .id
        try await owner(PlayCardMessage(id: "1", card: card, amount: cents(100)))
        let payment = try #require(try await owner(ListCardAuthorizations(card: card)).items.first).id
        let receipt = try await owner(UploadReceipt(file: onePixel)).id
        let unused = try await owner(UploadReceipt(file: onePixel)).id
        let requested = try await owner(CreateCard(label: "New", funding: Card.Funding(kind: .wallet), issuer: .stripe))
            .id
        let address = PostalAddress(street: "Weir Lane 1", postalCode: "89073", town: "Ulm")

        let anyMember: [any APIOperation] = [
            CreateClaim(organisation: .club, purpose: "Chalk", amount: cents(100)), ListClaims(), ListClaimSources(),
            ListMissingReceipts(), GetCardholder(),
            SaveCardholder(
                firstName: "Anna", lastName: "Lang", phone: "+4915112345678", address: address, termsAccepted: true),
        ]
        let owners: [any APIOperation] = [
            CreateClaim(organisation: team, purpose: "Chalk", amount: cents(100)), ListClaims(organisation: team),
            UpdateClaim(id: own, purpose: "Tolls", amount: cents(200)), WithdrawClaim(id: own),
            AcceptClaim(id: accepted),
            AskBackClaim(id: questioned, note: "Which trip?"), DeclineClaim(id: questioned),
            SetMileageRate(id: team, rate: cents(30)), GetReceiptPicture(id: unused), GetCardPayment(id: payment),
            DescribeCardPayment(id: payment, note: "Tape"), AddCardReceipt(id: payment, receipt: receipt),
            RemoveCardReceipt(id: payment, receipt: receipt), ListMissingReceipts(organisation: team),
            ShowCardNumber(id: card), CreateCardKey(id: card, pass: "guess", nonce: "guess"),
        ]
        return [
            (anyMember, .anyMember), (owners, .owner), ([GetClaim(id: accepted)], .staff),
            ([MakeCard(id: requested)], .operators),
        ]
    }
}
