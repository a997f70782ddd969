import Addresses
import CollettaAPI
import Markup
import Networking

final class BackupsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BackupsPage>) {
        routes.form(.officeBackups) { try await $0.sendAndReturn(StartBackup()) }
        routes.action(.newRecoveryKey) { $0.page(ofNew: try await $0.send(CreateRecoveryKey())) }
        routes.action(.recoveryKeyCheck) {
            try await $0.send(ConfirmRecoveryKey(key: $0.text("key")))
            return $0.redirect(to: .officeBackups, .saved)
        }
        routes.action(.backupBucket) { page in
            let bucket = SetBackupBucket(
                url: page.text("url"), region: page.optional("region"), accessKey: page.text("accessKey"),
                secret: page.text("secret"))
            return try await page.sendAndReturn(bucket)
        }
        routes.action(.backupBucketRemoval) { try await $0.sendAndReturn(RemoveBackupBucket()) }
        routes.action(.backupDownload) { try await $0.sendAndReturn(PrepareBackupDownload(backup: $0.text("backup"))) }
        routes.page(.backupFile) { page in
            let download = try await page.send(GetBackups()).download
            guard let download else { throw Problem.notFound }
            return page.attachment(try await page.send(DownloadBackup()), named: download.backup + ".zip")
        }
    }

    func show() async throws -> HTTPResponse {
        let report = try await send(GetBackups())
        let refreshes: HTML? = report.isBusy ? #" data-refresh="1""# : nil
        let rows = report.backups.map { row($0, mayLeave: report.hasRecoveryKey) }
        let older = Array(rows.dropFirst(3))
        let kept: HTML = """
            \(self.rows(Array(rows.prefix(3))))\
            \(if: !older.isEmpty, folded(t("More"), self.rows(older)))\
            <p class="fine">\(t("Kept are the last three, and one for each of the last 7 days, 4 weeks and 6 months."))</p>
            """
        return office(
            .backups,
            lead: t("Each backup holds all the data, pictures and receipts, and is checked before it counts."),
            """
            <div id="backups" class="stack"\(refreshes)>\
            \(warnings(report))\
            \(report.download.flatMap(offer))\
            \(status(report))\
            \(if: !rows.isEmpty, section(t("On this server"), kept))\
            </div>\
            \(section(t("A copy somewhere else"), elsewhere(report)))
            """)
    }

    private func warnings(_ report: BackupReport) -> HTML {
        let failure = report.error.map { t("The last backup did not succeed: \($0)") } ?? t("Backups have stopped")
        let sending = report.bucket?.error.map { notice(.error, t("The last backup did not reach the bucket: \($0)")) }
        return "\(if: report.health.isFailing, notice(.error, failure))\(sending)"
    }

    private func offer(_ download: BackupDownload) -> HTML? {
        if let error = download.error { return notice(.error, t("The download could not be prepared: \(error)")) }
        guard download.isReady else { return nil }
        return """
            <section class="card">\
            <p>\(t("Your download is ready for a day. Only the recovery key opens it."))</p>\
            \(actions([button(t("Save the file"), to: .backupFile, icon: .download)]))\
            </section>
            """
    }

    private func status(_ report: BackupReport) -> HTML {
        let next = report.nextAt.map(moment) ?? t("None is scheduled")
        let sent = report.bucket.map { _ in report.health.lastSentAt.map(moment) ?? t("Not yet") }
        let figures = facts([
            (t("Last good backup"), report.health.lastMadeAt.map(moment) ?? t("Not yet")),
            (t("Last sent to the bucket"), sent),
            (t("Next backup"), report.isBusy ? nil : next),
        ])
        let start = actions([form(.officeBackups).button(t("Back up now"), .secondary)])
        let working = notice(.info, t("The server is working on it. You can leave this page."))
        return #"<section class="card">\#(figures)\#(report.isBusy ? working : start)</section>"#
    }

    private func row(_ backup: Backup, mayLeave: Bool) -> HTML {
        let verdict = backup.isSound ? badge(t("Checked"), .success) : badge(t("Has a flaw"), .error)
        let megabytes = (backup.databaseBytes >> 20) + 1
        let download = form(.backupDownload, name: backup.id).button(t("Download"), sending: ["backup": backup.id])
        return """
            <div>\
            <strong>\(moment(backup.madeAt)) \(verdict)</strong>\
            \(small: t("Database: \(megabytes) MB"))\
            </div>\
            \(if: mayLeave, download)
            """
    }

    private func elsewhere(_ report: BackupReport) -> HTML {
        if report.awaitsRecoveryKey && !report.hasRecoveryKey { return "\(keyCheck(report))\(newKey)" }
        guard report.hasRecoveryKey else {
            let why = t(
                "If this server is lost, so are the backups on it. To download one or send them to S3 storage, first make the key that encrypts them."
            )
            let make = form(.newRecoveryKey).button(t("Make a recovery key"), .primary, icon: .key)
            return #"<div class="card"><p>\#(why)</p>\#(actions([make]))</div>"#
        }
        return "\(if: report.awaitsRecoveryKey, keyCheck(report))\(bucket(report.bucket))\(newKey)"
    }

    private func keyCheck(_ report: BackupReport) -> HTML {
        if let day = report.recoveryKeyWaitsUntil?.day(in: visit.zone) {
            let wait = t("No device or grid card of two days' age approved this key. Enter it after \(day).")
            return notice(.info, wait)
        }
        let form = form(.recoveryKeyCheck)
        let hint = t("Enter it from where you keep it. It is used only once you have shown that you have it.")
        return form.wrap("\(form.input("key", t("Recovery key"), hint: hint))\(form.submit(t("Use this key")))")
    }

    private var newKey: HTML {
        form(.newRecoveryKey).confirmation(
            t("Make a new recovery key"),
            effect: t("Backups that have left the server already still need the key that they were made with."),
            answer: t("Make a new recovery key"), isDangerous: false)
    }

    private func bucket(_ present: BackupBucket?) -> HTML {
        let form = form(.backupBucket)
        let example = t("At any S3-compatible store, such as https://s3.example.org/club-backups.")
        let rights = t("It must be allowed to put, list and delete files in this bucket.")
        let fields: HTML = """
            \(form.input("url", t("The bucket's address"), type: "url", value: present?.url, hint: example))\
            \(form.input("region", t("Region"), value: present?.region, isOptional: true))\
            \(form.input("accessKey", t("Access key"), hint: rights))\
            \(form.input("secret", t("Its secret"), type: "password"))\
            \(form.submit(t("Save and send a backup")))
            """
        guard let present else {
            let why = t("Have each backup sent to a bucket, or download one above at least once a month.")
            return form.wrap("<p>\(why)</p>\(fields)")
        }
        let about = facts([(t("The bucket's address"), present.url), (t("Region"), present.region)])
        guard !present.isFixed else {
            let why = t("The server's options name this bucket, so it cannot be changed here.")
            return #"<div class="card">\#(about)<p class="fine">\#(why)</p></div>"#
        }
        let removal = self.form(.backupBucketRemoval).confirmation(
            t("Stop sending backups"), effect: t("Those that are in the bucket stay there."),
            answer: t("Stop sending backups"))
        return #"<div class="card">\#(about)\#(form.disclosure(t("Change the bucket"), fields))\#(removal)</div>"#
    }
}

extension Link {
    fileprivate static let newRecoveryKey = Link(path: "/office/backups/key")
    fileprivate static let recoveryKeyCheck = Link(path: "/office/backups/key-check")
    fileprivate static let backupBucket = Link(path: "/office/backups/bucket")
    fileprivate static let backupBucketRemoval = Link(path: "/office/backups/bucket-removal")
    fileprivate static let backupDownload = Link(path: "/office/backups/download")
    fileprivate static let backupFile = Link(path: "/office/backups/file")
}
