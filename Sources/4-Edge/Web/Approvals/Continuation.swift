import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

extension Screen {
    /// Where the form that asked would have led, now that its operation has run. Nil if its result is gone.
    func continuation(of approval: Approval, from origin: Link) async throws -> HTTPResponse? {
        guard approval.isOwn, let output = approval.result else { return nil }
        func result<Operation: APIOperation>(of type: Operation.Type) throws -> Operation.Output? {
            approval.operation == "\(type)" ? try JSON(parsing: JSON.data(encoding: output)).decoded() : nil
        }
        if let transfer = try result(of: SendTransfer.self) { return redirect(to: .transfer(transfer.id)) }
        if let payout = try result(of: RequestPayout.self) { return redirect(to: .payout(payout.id)) }
        if let gift = try result(of: GiveToPot.self) { return redirect(to: .gift(gift.id)) }
        if let gift = try result(of: RecordGift.self) { return redirect(to: .pot(gift.pot.id), .recorded) }
        if let batch = try result(of: CreatePayoutBatch.self) { return redirect(to: .batch(batch.id)) }
        if let card = try result(of: CreateCard.self) { return redirect(toNew: card) }
        if let number = try result(of: ShowCardNumber.self) { return try await page(of: number) }
        if let lines = try result(of: AssignBankLines.self) { return redirect(to: next ?? origin, after: lines) }
        if let rule = try result(of: CreateRule.self) {
            return redirect(to: next ?? .officeRules, after: AssignedLines(assigned: rule.assigned ?? 0, waiting: 0))
        }
        if try result(of: DeleteOrganisation.self) != nil { return redirect(to: .organisations) }
        if let pairing = try result(of: StartPairing.self) { return goOn(with: pairing) }
        if try result(of: DeleteAccount.self) != nil { return farewell() }
        if try result(of: DeletePot.self) != nil { return redirect(to: .home, .deleted) }
        if try result(of: SaveAccount.self) != nil { return redirect(to: next ?? origin, .saved) }
        if let card = try result(of: CreateGridCard.self) { return page(of: card) }
        if let code = try result(of: CreateAppCode.self) { return page(ofAppCode: code) }
        if let key = try result(of: CreateAPIKey.self) { return page(ofNew: key) }
        if let webhook = try result(of: CreateWebhook.self) ?? result(of: ReplaceWebhookSecret.self) {
            return page(ofSecretOf: webhook)
        }
        if let key = try result(of: CreateRecoveryKey.self) { return page(ofNew: key) }
        if let start = try result(of: StartProviderSignIn.self) { return try leave(for: start) }
        if let signedIn = try result(of: SignIn.self) {
            visit.approvalKey = nil
            return await welcome(signedIn)
        }
        let secrets = try [
            result(of: CreateMemberLink.self)?.link, result(of: CreateInvitation.self)?.link,
            result(of: CreateClaimLink.self)?.link,
            result(of: CreatePairingCode.self)?.code,
        ]
        guard let secret = secrets.compactMap({ $0 }).first else {
            return redirect(to: next ?? origin, .approved)
        }
        let top = heading(
            t("Approved"), back: (t("Back"), origin), lead: t("Give this only to the person that it is for."))
        return document(t("Approved"), tab: .office, width: .narrow, "\(top)\(secretLink(secret))")
    }
}
