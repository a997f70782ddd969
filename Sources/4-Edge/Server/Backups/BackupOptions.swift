import CollettaAPI
import Cryptography
import Foundation
import Office

extension Option {
    static let backupHours = Option(
        name: "backup-hours", value: "N", summary: "Hours between two backups; 0 makes none (24, in a sandbox 0)")
    static let backupFolder = Option(
        name: "backup-folder", value: "DIR", summary: "Where they are kept (backups in the data folder)")
    static let backupS3URL = Option(
        name: "backup-s3-url", value: "URL", summary: "A bucket that gets them, instead of the back office's")
    static let backupS3Region = Option(name: "backup-s3-region", value: "NAME", summary: "Its region (us-east-1)")
    static let backupS3Key = Option(name: "backup-s3-key", value: "TEXT", summary: "Its access key")
    static let backupS3Secret = Option(name: "backup-s3-secret", value: "TEXT", summary: "That key's secret")
    static let recoveryKey = Option(
        name: "recovery-key", value: "TEXT", summary: "What opens an encrypted backup; best set in the environment")

    static let backups = [backupHours, backupFolder, backupS3URL, backupS3Region, backupS3Key, backupS3Secret]
}

extension Arguments {
    func backups(of data: DataFolder, key: SecretKey) throws -> BackupFolder {
        let folder = self[.backupFolder].map { URL(filePath: $0) } ?? data.backupFolder
        var backups = BackupFolder(data: data, folder: folder, tag: BackupFolder.tag(of: key))
        backups.client = try httpClient()
        backups.hours = try number(.backupHours, in: 0...24)
        backups.fixedBucket = try self[.backupS3URL].map { _ in
            try BucketAccess(
                url: base(.backupS3URL, ""), region: self[.backupS3Region],
                accessKey: required(.backupS3Key, by: .backupS3URL),
                secret: required(.backupS3Secret, by: .backupS3URL), isFixed: true)
        }
        return backups
    }

    func recoveryKey() throws -> String {
        let key = try value(.recoveryKey, expecting: "the 32 letters and digits that the back office showed") {
            RecoveryKey(typed: $0)
        }
        guard let key else { throw UsageError("A backup that is a file needs its --recovery-key.") }
        return key.key
    }
}
