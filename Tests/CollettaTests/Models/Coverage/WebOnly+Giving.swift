import CollettaAPI

extension WebOnly {
    static let giving: [(operation: any APIOperation.Type, reason: String)] = [
        (ExportPotEntries.self, "A spreadsheet is work for a desk. The app shows the same statement."),
        (GetGiftUpdates.self, "It serves the page behind a mail's last link. The app reads the same from the gift."),
    ]
}
