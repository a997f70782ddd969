import Addresses
import CollettaAPI
import Markup
import Networking

extension Screen {
    func page(ofNew recovery: RecoveryKey) -> HTTPResponse {
        let warning = t(
            "Print it or put it into a password manager, away from this server. Without it, nobody can open these backups."
        )
        return office(
            .backups, title: t("Recovery key"), lead: t("Copy it now: it is not shown again."),
            """
            <p>\(dotted(visit.installation.name, t.spell(today)))</p>\
            \(secret(recovery.key, named: t("Recovery key")))\
            \(notice(.warning, warning))\
            \(actions([printButton, button(t("I have stored it"), to: .officeBackups)]))
            """)
    }

    /// The overview's, for auditors too.
    func warning(aboutBackups health: BackupHealth?) -> HTML? {
        guard let health, health.isScheduled else { return nil }
        if health.isFailing {
            return notice(.error, t("Backups have stopped or are failing. Recent data has no copy."))
        }
        return health.isSendingFailing ? notice(.warning, t("Backups do not reach their bucket.")) : nil
    }

    func backupItem(_ health: BackupHealth?) -> HTML? {
        guard let health, health.isScheduled else { return nil }
        if health.isFailing || health.isSendingFailing {
            return menuItem("\(Icon.warning)", t("See why backups fail"), to: .officeBackups)
        }
        guard !health.hasCopyElsewhere else { return nil }
        return menuItem(
            "\(Icon.download)", t("Keep a backup somewhere else"), t("There is no recent copy outside this server."),
            to: .officeBackups)
    }
}
