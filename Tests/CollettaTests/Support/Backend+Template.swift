import Foundation
import Schema

@testable import Storage

/// The migrations take longer than most tests. So they run once, and each test gets a copy of the result.
extension Backend {
    private static let sqliteTemplate = Result<Data, any Error> {
        let file = FileManager.default.temporaryDirectory.appending(path: "colletta-template-\(UUID()).db")
        defer { try? FileManager.default.removeItem(at: file) }
        try Backend.migrate(.sqlite(path: file.path))
        return try Data(contentsOf: file)
    }

    private static let postgresTemplate = Result<String, any Error> {
        let name = Backend.newDatabaseName()
        try Backend.migrate(Backend.createPostgresDatabase(name))
        return name
    }

    /// A new database that has every table, and no installation.
    func migratedLocation(in folder: URL) throws -> Database.Location {
        switch self {
        case .sqlite:
            let file = folder.appending(path: "test.db")
            try Self.sqliteTemplate.get().write(to: file)
            return .sqlite(path: file.path)
        case .postgres:
            let template = try Self.postgresTemplate.get()
            return try Self.createPostgresDatabase(
                Self.newDatabaseName(), options: "TEMPLATE \(template) STRATEGY FILE_COPY")
        }
    }

    private static func migrate(_ location: Database.Location) throws {
        let connection = try location.connect(isWriter: true)
        defer { connection.close() }
        try connection.migrate(migrations)
    }
}
