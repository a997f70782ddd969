import CollettaAPI
import Foundation
import Identity
import Kernel
import Storage

extension GetSiteDetails: Query {
    package func run(in context: ReadContext) throws -> SiteDetails {
        try context.settings.details()
    }
}

extension UpdateSiteDetails: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> SiteDetails {
        var site = try context.db.site()
        if let homeText { site.homeText = try Input.paragraphs(homeText, "homeText", atMost: 2000).nonEmpty }
        if let contactName { site.contactName = try Input.optionalLine(contactName, "contactName", atMost: 100) }
        if let contactEmail {
            site.contactEmail = try contactEmail.oneLine.nonEmpty.map { try Input.email($0, "contactEmail") }
        }
        if let contactPhone { site.contactPhone = try Input.optionalLine(contactPhone, "contactPhone", atMost: 40) }
        if let address { site.address = try Input.paragraphs(address, "address", atMost: 300).nonEmpty }
        if let legalNotice {
            site.legalNotice = try Input.paragraphs(legalNotice, "legalNotice", atMost: 20_000).nonEmpty
        }
        if let privacyText {
            site.privacyText = try Input.paragraphs(privacyText, "privacyText", atMost: 40_000).nonEmpty
        }
        if let accent { site.accent = try accent.squeezed.nonEmpty.map(Self.colour) }
        try context.db.save(site)

        if let turnedOff {
            context.installation.turnedOff = Feature.allCases.filter(turnedOff.contains)
            try context.db.save(context.installation)
        }
        return try context.settings.details()
    }

    private static func colour(_ text: String) throws -> String {
        guard let digits = text.lowercased().wholeMatch(of: /#?([0-9a-f]{6})/)?.1 else {
            throw Problem.invalid("accent", "Expected a colour such as #14593f.")
        }
        return "#" + digits
    }
}

extension SiteSettings {
    fileprivate func details() throws -> SiteDetails {
        let site = try db.site()
        let hasContact = site.contactName != nil || site.contactEmail != nil || site.contactPhone != nil
        return try SiteDetails(
            holder: db.bankAccount().holder,
            operators: hasContact ? [] : db.operators().compactMap(db.person).map(\.name), homeText: site.homeText,
            contactName: site.contactName, contactEmail: site.contactEmail, contactPhone: site.contactPhone,
            address: site.address, legalNotice: site.legalNotice, privacyText: site.privacyText, accent: site.accent,
            turnedOff: installation.turnedOff)
    }
}
