import CollettaAPI

extension WebOnly {
    static let spending: [(operation: any APIOperation.Type, reason: String)] = [
        (ExportCardAuthorizations.self, "A spreadsheet is work for a desk."),
        (ExportWalletEntries.self, "A spreadsheet is work for a desk."),
        (CreateCardKey.self, "The key is for the frames of Stripe.js, so the app opens the page that has them."),
        (GetTransfer.self, "The page after a transfer reads it again. The app shows the reply to sending it."),
        (AdvanceSandboxClock.self, "It moves everyone's time in a sandbox, and is meant for scripts."),
    ]
}
