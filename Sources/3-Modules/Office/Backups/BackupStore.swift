import CollettaAPI
import Foundation
import Kernel

/// The server's folder of backups, and the way from there to a bucket. Its calls block.
package protocol BackupStore: Sendable {
    /// Between two backups, as the options say. Zero turns the schedule off.
    var hours: Int? { get }
    /// The bucket that the options name, which wins over an operator's.
    var fixedBucket: BucketAccess? { get }

    /// This installation's, newest first.
    func stored() throws -> [StoredBackup]
    /// Makes one, checks it, and prunes the others. One with a flaw is kept too.
    func make(at time: Timestamp) throws -> (name: BackupName, flaw: String?)
    /// Encrypts it into the bucket, and prunes those there.
    func send(_ name: BackupName, to bucket: BucketAccess, key: String) throws
    /// Encrypts it for `openDownload`, in place of any earlier one.
    func prepareDownload(of name: BackupName, key: String) throws
    func openDownload(of name: BackupName) -> FileHandle?
    func discardDownload() throws
}

package struct StoredBackup: Sendable {
    package var name: BackupName
    package var databaseBytes: Int

    package init(name: BackupName, databaseBytes: Int) {
        self.name = name
        self.databaseBytes = databaseBytes
    }
}

package struct BucketAccess: Codable, Sendable {
    package var url: String
    package var region: String
    package var accessKey: String
    package var secret: String
    /// Whether the options name it. An address that an operator typed may lead only to the public internet.
    package var isFixed: Bool

    package init(url: String, region: String?, accessKey: String, secret: String, isFixed: Bool) {
        self.url = url
        self.region = region ?? "us-east-1"
        self.accessKey = accessKey
        self.secret = secret
        self.isFixed = isFixed
    }
}

extension Environment {
    /// Only `serve` and the doctor have one.
    package var backups: (any BackupStore)? {
        get { self[service: "backups"] }
        set { self[service: "backups"] = newValue }
    }
}
