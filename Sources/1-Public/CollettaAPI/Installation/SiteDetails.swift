import Foundation

/// A part of the product that an operator can turn off.
public enum Feature: String, Choice {
    case wishes, karma, cards
}

/// What a site says about those who run it.
public struct SiteDetails: Codable, Sendable {
    /// The legal holder of the bank account.
    /// - Example: "Example Rowing Club"
    public var holder: String
    /// The operators' names, while no contact is given. Otherwise it is empty.
    /// - Example: []
    public var operators: [String]
    /// The text of the home page, in Markdown.
    /// - Example: "We row on the lake every Sunday."
    public var homeText: String?
    /// Whom to contact about the site.
    /// - Example: "Alex Example"
    public var contactName: String?
    /// The contact's e-mail address.
    /// - Example: "club@example.org"
    public var contactEmail: String?
    /// The contact's phone number, as it was typed.
    public var contactPhone: String?
    /// The club's postal address, with its line breaks. It is printed on letters and receipts.
    public var address: String?
    /// The legal notice, in Markdown.
    public var legalNotice: String?
    /// The privacy text, in Markdown.
    public var privacyText: String?
    /// The site's colour, such as `#14593f`. Pages darken or lighten it until text can be read.
    public var accent: String?
    /// The features that the operator has turned off.
    /// - Example: []
    public var turnedOff: [Feature]?

    public init(
        holder: String, operators: [String], homeText: String? = nil, contactName: String? = nil,
        contactEmail: String? = nil, contactPhone: String? = nil, address: String? = nil, legalNotice: String? = nil,
        privacyText: String? = nil, accent: String? = nil, turnedOff: [Feature]? = nil
    ) {
        self.holder = holder
        self.operators = operators
        self.homeText = homeText
        self.contactName = contactName
        self.contactEmail = contactEmail
        self.contactPhone = contactPhone
        self.address = address
        self.legalNotice = legalNotice
        self.privacyText = privacyText
        self.accent = accent
        self.turnedOff = turnedOff
    }
}

public struct GetSiteDetails: APIOperation {
    public typealias Output = SiteDetails
    package static let operationName = "GetSiteDetails"
    public static let route = Route(.get, "/v1/site", .anyone, "Read who runs this site, and its texts")

    public init() {}
}

public struct UpdateSiteDetails: APIOperation {
    public typealias Output = SiteDetails
    package static let operationName = "UpdateSiteDetails"
    public static let route = Route(
        .put, "/v1/office/site", .operator,
        "Change the site's texts, colour and features. A field that is left out keeps its value, and an empty one is cleared"
    )

    /// The text of the home page, in Markdown of at most 2,000 characters.
    /// - Example: "We row on the lake every Sunday."
    public var homeText: String?
    /// Whom to contact about the site, in at most 100 characters.
    /// - Example: "Alex Example"
    public var contactName: String?
    /// The contact's e-mail address, which anyone can read.
    /// - Example: "club@example.org"
    public var contactEmail: String?
    /// The contact's phone number, in at most 40 characters.
    public var contactPhone: String?
    /// The club's postal address, in at most 300 characters with its line breaks. It is printed on letters and
    /// receipts.
    public var address: String?
    /// The legal notice, in Markdown of at most 20,000 characters.
    public var legalNotice: String?
    /// The privacy text, in Markdown of at most 40,000 characters.
    public var privacyText: String?
    /// The site's colour, as six hex digits such as `#14593f`.
    public var accent: String?
    /// All the features that are to be off. Wishes and cards that exist go on.
    public var turnedOff: [Feature]?

    public init(
        homeText: String? = nil, contactName: String? = nil, contactEmail: String? = nil, contactPhone: String? = nil,
        address: String? = nil, legalNotice: String? = nil, privacyText: String? = nil, accent: String? = nil,
        turnedOff: [Feature]? = nil
    ) {
        self.homeText = homeText
        self.contactName = contactName
        self.contactEmail = contactEmail
        self.contactPhone = contactPhone
        self.address = address
        self.legalNotice = legalNotice
        self.privacyText = privacyText
        self.accent = accent
        self.turnedOff = turnedOff
    }
}

public struct UploadLogo: UploadOperation {
    public typealias Output = Done
    package static let operationName = "UploadLogo"
    public static let route = Route(
        .put, "/v1/office/site/logo", .operator, "Set the logo from an SVG, PNG, JPEG, WebP or HEIC picture",
        problems: [.unreadableFile])
    public static let maximumFileBytes = 5 << 20

    public var file: Data

    public init(file: Data) {
        self.file = file
    }
}

public struct RemoveLogo: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveLogo"
    public static let route = Route(.delete, "/v1/office/site/logo", .operator, "Remove the logo")

    public init() {}
}

public struct GetLogo: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetLogo"
    public static let route = Route(.get, "/v1/site/logo", .anyone, "Download the logo as PNG")

    public init() {}
}

public struct GetAppIcon: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetAppIcon"
    public static let route = Route(
        .get, "/v1/site/app-icon", .anyone, "Download the logo on a white square of 512 pixels, as PNG")

    public init() {}
}
