import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel

extension Bank {
    package func transferDetails(to payee: Payee, minor: Int?) throws -> BankTransfer {
        let account = try db.bankAccount()
        let reference = try db.reference(of: payee)
        let iban = try IBAN(account.iban).orNotFound()
        let code = PaymentCode(
            account: iban, bic: account.bic, holder: account.holder, currency: installation.currency, minor: minor,
            reference: reference, address: account.address)
        return BankTransfer(
            holder: account.holder, iban: account.iban, bic: account.bic, accountNumber: iban.czechNumber,
            amount: minor.map(money), reference: code.spelledReference,
            variableSymbol: iban.isCzech || iban.country == "SK" ? String(reference.number) : nil, qrText: code.text,
            lastCheckedAt: try db.bankCheckedAt(), sepaQRText: code.otherText)
    }
}

/// Once its reference is out, a verdict must wait for the bank, so the first reading is written down.
extension GetPotBankTransfer: StagedQuery {
    package func run(on stage: Stage) async throws -> BankTransfer {
        let (transfer, isKnown) = try await stage.read { context in
            guard try context.pots.visible(id).takesGifts(at: context.now) else { throw Problem.potEnded }
            return try (context.bank.transferDetails(to: .pot(id), minor: nil), context.db.isReferenceKnown(of: id))
        }
        if !isKnown { try await stage.write { try $0.db.noteReferenceIsKnown(of: id) } }
        return transfer
    }
}
