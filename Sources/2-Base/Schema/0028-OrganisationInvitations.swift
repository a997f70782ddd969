import Storage

extension Migration {
    static let organisationInvitations = Migration(
        "0028 invitations into organisations",
        [
            .keyedTable(
                "organisation_invitations",
                """
                id TEXT NOT NULL PRIMARY KEY,
                token_hash BLOB NOT NULL UNIQUE,
                organisation_id TEXT NOT NULL REFERENCES organisations (id),
                inviter_id TEXT NOT NULL REFERENCES members (id),
                email TEXT,
                was_mailed INTEGER NOT NULL,
                is_from_operator INTEGER NOT NULL,
                uses_left INTEGER NOT NULL,
                open_until INTEGER NOT NULL,
                expires_at INTEGER NOT NULL
                """),
            .sql(
                "CREATE INDEX organisation_invitations_by_organisation ON organisation_invitations (organisation_id, id)"
            ),
            .sql("CREATE INDEX organisation_invitations_by_expiry ON organisation_invitations (expires_at)"),
            .sql("ALTER TABLE memberships ADD COLUMN invitation_hash BLOB"),
            .sql("ALTER TABLE join_requests ADD COLUMN organisation_id TEXT"),
        ])
}
