import Foundation

/// One row of a member list, and what importing it would do.
public struct ImportedContact: Codable, Sendable {
    public enum Effect: String, Choice {
        case added, updated, unchanged
    }

    /// Its number in the file, counted from 1.
    /// - Example: 2
    public var row: Int
    /// Whether it adds a person, changes one or changes nothing.
    public var effect: Effect
    /// The person's details, as they would be afterwards.
    public var details: ContactDetails
    /// The values that an update overwrites.
    /// - Example: []
    public var former: [String]

    public init(row: Int, effect: Effect, details: ContactDetails, former: [String]) {
        self.row = row
        self.effect = effect
        self.details = details
        self.former = former
    }
}

/// What a member list would do, or did.
public struct PeopleImport: Codable, Sendable {
    /// For a preview: the id that confirms it, within a day.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var id: ID<PeopleImport>?
    /// How many people are new to the register.
    /// - Example: 1
    public var added: Int
    /// How many known people it changes.
    /// - Example: 0
    public var updated: Int
    /// How many known people it leaves as they are.
    /// - Example: 0
    public var unchanged: Int
    /// The titles of the columns that were not read.
    /// - Example: ["Shirt size"]
    public var ignoredColumns: [String]
    /// For a preview: the first 200 rows, updates first. Otherwise it is empty.
    public var rows: [ImportedContact]

    public init(
        id: ID<PeopleImport>? = nil, added: Int, updated: Int, unchanged: Int, ignoredColumns: [String],
        rows: [ImportedContact]
    ) {
        self.id = id
        self.added = added
        self.updated = updated
        self.unchanged = unchanged
        self.ignoredColumns = ignoredColumns
        self.rows = rows
    }
}

public struct ImportPeople: UploadOperation {
    public typealias Output = PeopleImport
    package static let operationName = "ImportPeople"
    public static let route = Route(
        .post, "/v1/office/people/import", .operator, "Import a member list from CSV or Excel",
        problems: [.unreadableFile])
    public static let maximumFileBytes = 10 << 20

    public var file: Data

    public init(file: Data) {
        self.file = file
    }
}

public struct PreviewPeopleImport: UploadOperation {
    public typealias Output = PeopleImport
    package static let operationName = "PreviewPeopleImport"
    public static let route = Route(
        .post, "/v1/office/people-imports", .operator, "Upload a member list and see what it would change",
        problems: [.unreadableFile])
    public static let maximumFileBytes = 10 << 20

    public var file: Data

    public init(file: Data) {
        self.file = file
    }
}

public struct ConfirmPeopleImport: APIOperation {
    public typealias Output = PeopleImport
    package static let operationName = "ConfirmPeopleImport"
    public static let route = Route(
        .post, "/v1/office/people-imports/{id}/confirmation", .operator, "Import a member list that was previewed",
        problems: [.unreadableFile])

    /// The id of the preview.
    public var id: ID<PeopleImport>

    public init(id: ID<PeopleImport>) {
        self.id = id
    }
}
