import CollettaAPI

extension OperationSamples {
    /// A world has no folder of backups, so nothing here calls the bucket.
    func backupSamples() -> [([any APIOperation], Audience)] {
        let operators: [any APIOperation] = [
            GetBackups(), StartBackup(), CreateRecoveryKey(), ConfirmRecoveryKey(key: "a guess"),
            SetBackupBucket(url: "https://s3.invalid/backups", accessKey: "colletta", secret: "five copper lanterns"),
            RemoveBackupBucket(), PrepareBackupDownload(backup: "none"), DownloadBackup(),
        ]
        return [(operators, .operators)]
    }
}
