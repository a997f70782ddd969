import Banking
import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Networking
import Office
import Providers
import Runtime
import Schema
import Storage

/// Where an installation keeps its database, its pictures and its secret key.
struct DataFolder {
    let folder: URL
    private var client = HTTPClient()
    private(set) var postgres: String?
    private var bucket: S3Store?
    private(set) var givenKey: String?

    static let keyName = "secret.key"

    /// With everything in the folder.
    init(at folder: URL) {
        self.folder = folder
    }

    init(_ arguments: Arguments) throws {
        folder = URL(filePath: arguments[.data] ?? "colletta-data", directoryHint: .isDirectory)
        postgres = try arguments.value(.database, expecting: "an address that starts with postgres://") {
            $0.hasPrefix("postgres://") || $0.hasPrefix("postgresql://") ? $0 : nil
        }
        client = try arguments.httpClient()
        givenKey = try arguments.value(.secretKey, expecting: "at least 32 characters") {
            SecretKey($0) == nil ? nil : $0
        }
        bucket = try arguments[.s3URL].map { _ in
            try S3Store(
                client: arguments.httpClient(), bucketURL: arguments.base(.s3URL, ""),
                region: arguments[.s3Region] ?? "us-east-1",
                accessKey: arguments.required(.s3Key, by: .s3URL), secret: arguments.required(.s3Secret, by: .s3URL))
        }
    }

    var files: any FileStore {
        let local = FolderStore(folder: pictures)
        guard let bucket else { return local }
        return LayeredStore(bucket: bucket, over: local)
    }

    var hasBucket: Bool { bucket != nil }

    var pictures: URL { folder.appending(path: "pictures") }

    var backupFolder: URL { folder.appending(path: "backups") }

    var statementFolder: URL { folder.appending(path: "statements") }

    var hasPlaceForFiles: Bool { bucket != nil || FileManager.default.fileExists(atPath: folder.path) }

    func requireData() throws {
        guard postgres != nil || FileManager.default.fileExists(atPath: sqlitePath) else {
            throw CommandFailure(
                description: "\(folder.relativePath) holds no Colletta data. Name the data folder with --data.")
        }
    }

    /// `newKey` is for a folder that has none.
    func environment(publicURL: String, log: Log, newKey: String = newKey()) throws -> Environment {
        // A command that has only the database needs no lasting key: it stores nothing encrypted.
        let lasting = try keyText()
        var environment = try Environment(
            publicURL: publicURL, secretKey: Self.key(lasting ?? newKey), files: files, resizer: VipsResizer(),
            fetcher: PublicWeb(client: client), webhookSender: PublicWeb(client: client), log: log)
        environment.hasLastingKey = lasting != nil
        return environment
    }

    /// It migrates, so only `serve` and `restore` call it on data that may be of an older version.
    func open(
        _ environment: Environment, sandbox: Bool?, readers: Int,
        check: @escaping @Sendable (_ isSandbox: Bool) throws -> Void = { _ in }
    ) async throws -> Dispatcher {
        let database = try Database(location, migrations: migrations, readers: readers, isServer: environment.isServer)
        return try await Dispatcher(
            database: database, registry: .standard, environment: environment, sandbox: sandbox, check: check)
    }

    func snapshot() throws -> Snapshot {
        try requireData()
        return try Snapshot(of: location, migrations: migrations)
    }

    /// Opens existing data for one command. A server may be running on it meanwhile, even an older one.
    func withDispatcher<Value>(
        publicURL: String = "", log: Log = Log(from: .warning), mayMigrate: Bool = false,
        _ body: (Dispatcher) async throws -> Value
    ) async throws -> Value {
        guard try snapshot().isCurrent || mayMigrate else {
            throw CommandFailure(
                description:
                    "This data is of an older version, and was not changed. Stop the old server, and start \"colletta serve\" to upgrade it."
            )
        }
        var environment = try environment(publicURL: publicURL, log: log)
        environment.isServer = false
        environment.connector = ServiceConnector(client: client, siteURL: publicURL)
        let dispatcher = try await open(environment, sandbox: nil, readers: 1)
        defer { dispatcher.close() }
        try await dispatcher.loadConnections()
        return try await body(dispatcher)
    }

    func verify() async throws -> Verification {
        try await withDispatcher { try await $0.send(VerifyBooks(), .console) }
    }

    enum CopyPurpose {
        case backup, restore, move
    }

    /// For `restore` and `move`. The target gets all the rows or none. Returns the files that neither side has.
    func copy(_ snapshot: Snapshot, to target: DataFolder, for purpose: CopyPurpose) throws -> [String] {
        try handKey(of: snapshot, to: target, for: purpose)
        var missing: [String] = []
        try snapshot.copy(to: target.location) { copy in
            if purpose == .restore {
                try copy.doubtUnsentBatches()
                try copy.markAsCopy()
            }
            guard hasBucket || target.hasBucket || folder != target.folder else { return }
            missing = try snapshot.copyFiles(from: files, to: target.files)
        }
        return missing
    }

    func handKey(of snapshot: Snapshot, to target: DataFolder, for purpose: CopyPurpose) throws {
        guard let key = try keyText() else {
            throw CommandFailure(
                description:
                    "\(folder.relativePath) has no \(Self.keyName). Name the data folder with --data, or give --secret-key."
            )
        }
        guard try target.keyText() ?? key == key else {
            throw CommandFailure(
                description: "\(target.folder.relativePath) has another secret key. Name an empty data folder.")
        }
        if try !snapshot.fits(Self.key(key)) {
            // A backup that has the wrong key is still worth restoring.
            guard purpose == .restore else { throw wrongKey }
            Console.complain(wrongKey.description)
        }
        try target.keep(key: key)
    }

    /// The SQLite file stays, under a name that no command opens. Returns the files that are missing.
    func moveFromSQLite() throws -> [String] {
        var source = self
        source.postgres = nil
        source.bucket = nil
        try source.requireData()
        _ = try source.snapshot()
        try source.location.requireUnused()
        let missing = try source.copy(source.snapshot(), to: self, for: .move)
        try FileManager.default.moveItem(atPath: sqlitePath, toPath: movedPath)
        try FolderStore.sync(folder)
        return missing
    }

    var location: Database.Location { postgres.map { .postgres(url: $0) } ?? .sqlite(path: sqlitePath) }
    var sqlitePath: String { folder.appending(path: "colletta.db").path }
    var movedPath: String { sqlitePath + ".moved" }

}

extension Option {
    static let s3URL = Option(
        name: "s3-url", value: "URL",
        summary: "A bucket for pictures and receipts, such as https://s3.example.org/colletta")
    static let s3Region = Option(name: "s3-region", value: "NAME", summary: "Its region (us-east-1)")
    static let s3Key = Option(name: "s3-key", value: "TEXT", summary: "Its access key")
    static let s3Secret = Option(name: "s3-secret", value: "TEXT", summary: "That key's secret")

    /// What a command takes that needs the database, the files and the key.
    static let allData = storage + [secretKey, s3URL, s3Region, s3Key, s3Secret, plainHTTP]
}

extension Snapshot {
    var isCurrent: Bool { migrations.count == Schema.migrations.count }
}
