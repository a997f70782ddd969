import Cryptography
import Features
import Foundation
import Networking
import Providers
import Runtime
import Storage

/// Where an installation keeps its SQLite database, its pictures and its secret key.
struct DataFolder {
    private let folder: URL
    private let client: HTTPClient
    private let postgres: String?
    private let givenKey: SecretKey?

    private static let keyName = "secret.key"

    init(_ arguments: Arguments) throws {
        folder = URL(filePath: arguments[.data] ?? "colletta-data", directoryHint: .isDirectory)
        postgres = try arguments.value(.database, expecting: "an address that starts with postgres://") {
            $0.hasPrefix("postgres://") || $0.hasPrefix("postgresql://") ? $0 : nil
        }
        client = try arguments.httpClient()
        givenKey = try arguments.value(.secretKey, expecting: "at least 32 characters", SecretKey.init)
    }

    /// Makes what is missing.
    func create() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        guard givenKey == nil, try FolderStore(folder: folder).read(named: Self.keyName) == nil else { return }
        try FolderStore(folder: folder).write(Data((Self.newKey() + "\n").utf8), named: Self.keyName)
    }

    func requireData() throws {
        guard postgres != nil || FileManager.default.fileExists(atPath: sqlitePath) else {
            throw CommandFailure(
                description: "\(folder.relativePath) holds no Colletta data. Name the data folder with --data.")
        }
    }

    func environment(publicURL: String, log: Log) throws -> Environment {
        // A command that has only the database needs no lasting key: it stores nothing encrypted.
        let stored = try FolderStore(folder: folder).read(named: Self.keyName).map {
            String(decoding: $0, as: UTF8.self)
        }
        guard let key = givenKey ?? SecretKey((stored ?? Self.newKey()).trimmingCharacters(in: .whitespacesAndNewlines))
        else {
            throw CommandFailure(
                description: "\(Self.keyName) in the data folder is damaged. Restore it from a backup.")
        }
        return Environment(
            publicURL: publicURL, secretKey: key, files: FolderStore(folder: folder.appending(path: "pictures")),
            resizer: VipsResizer(), fetcher: PublicWeb(client: client), log: log)
    }

    func open(_ environment: Environment, sandbox: Bool?, readers: Int) async throws -> Dispatcher {
        let location: Database.Location = postgres.map { .postgres(url: $0) } ?? .sqlite(path: sqlitePath)
        let database = try Database(location, migrations: migrations, readers: readers, mayCreate: sandbox != nil)
        return try await Dispatcher(database: database, environment: environment, sandbox: sandbox)
    }

    private var sqlitePath: String { folder.appending(path: "colletta.db").path }

    private static func newKey() -> String {
        Data(Randomness.system.bytes(32)).base64URL
    }
}
