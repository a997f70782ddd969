import Foundation

public struct ImportedContact: Codable, Sendable {
    public enum Effect: String, Choice {
        case added, updated, unchanged
    }

    /// In the file, counted from 1.
    public var row: Int
    public var effect: Effect
    public var details: ContactDetails
    /// What an update overwrites.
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
    /// For a preview: what confirms it, within a day.
    public var id: ID<PeopleImport>?
    public var added: Int
    public var updated: Int
    public var unchanged: Int
    /// The titles of the columns that were not read.
    public var ignoredColumns: [String]
    /// For a preview: the first 200, updates first.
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

    public var id: ID<PeopleImport>

    public init(id: ID<PeopleImport>) {
        self.id = id
    }
}
