import CollettaAPI

extension Language {
    package func name(of reason: EntryReason) -> String {
        switch reason {
        case .gift: self(Message("Gift"))
        case .refund, .refundPayment: self(Message("Refund of a gift"))
        case .topUp: self(Message("Top-up"))
        case .wish: self(Message("Wish"))
        case .transfer, .deposit: self(Message("Transfer"))
        case .cardPayment: self(Message("Card payment"))
        case .cardRefund: self(Message("Refund to a card"))
        case .cardRemainder: self(Message("Card payment after the campaign's end"))
        case .withdrawal, .payout: self(Message("Paid out"))
        case .payoutReturned: self(Message("Payout returned"))
        case .bankReversal: self(Message("Taken back by the bank"))
        case .chargeback: self(Message("Disputed or reversed payment"))
        case .openingBalance: self(Message("Opening balance"))
        case .bankLine, .ownBusiness, .assetMove: self(Message("Bank line"))
        case .fee: self(Message("Fees"))
        case .gain: self(Message("Gain on bitcoin"))
        case .correction: self(Message("Correction"))
        }
    }
}
