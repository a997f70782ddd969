import CollettaAPI
import Foundation
import Storage

/// One row, which is absent until an operator fills something in.
struct SiteRecord: Record {
    private var id = 1
    var accent: String?
    var contactName: String?
    var contactEmail: String?
    var contactPhone: String?
    var address: String?
    var homeText: String?
    var legalNotice: String?
    var privacyText: String?

    static let table = Table<Self>(
        "site",
        blank: SiteRecord(),
        [
            .key("id", \.id),
            .changing("accent", \.accent),
            .changing("contact_name", \.contactName),
            .changing("contact_email", \.contactEmail),
            .changing("contact_phone", \.contactPhone),
            .changing("address", \.address),
            .changing("home_text", \.homeText),
            .changing("legal_notice", \.legalNotice),
            .changing("privacy_text", \.privacyText),
        ])
}

extension Reading {
    func site() throws -> SiteRecord {
        try record(where: "id = 1") ?? SiteRecord()
    }

    /// What every page needs, without the long texts.
    func siteLook() throws -> (accent: String?, logoVersion: String?) {
        try first("SELECT accent, logo_version FROM site") { row in try (row["accent"], row["logo_version"]) }
            ?? (nil, nil)
    }
}
