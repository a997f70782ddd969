import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

/// A statement's file is kept, so that any server process can take the work up, and an auditor can see it.
extension StatementIntake {
    private static let pieceBytes = 1 << 20

    /// It is written a piece at a time, so that a large one never holds up the writer. The import's row follows.
    func keep(statementFile file: Data) async throws -> ID<StatementImport> {
        let id: ID<StatementImport> = try await stage.write { $0.newID() }
        for offset in stride(from: 0, to: file.count, by: Self.pieceBytes) {
            try await letOthersWrite()
            try await stage.write { context in
                let piece = Data(file.dropFirst(offset).prefix(Self.pieceBytes))
                try context.db.execute(
                    "INSERT INTO statement_pieces (statement_id, number, created_at, content) VALUES (\(id), \(offset), \(context.now), \(piece))"
                )
            }
        }
        return id
    }
}

extension Reading {
    func file(of id: ID<StatementImport>) throws -> Data? {
        let size = try number(
            "SELECT CAST(SUM(LENGTH(content)) AS BIGINT) FROM statement_pieces WHERE statement_id = \(id)")
        var file = Data(capacity: size)
        while file.count < size {
            file += try
                (value("SELECT content FROM statement_pieces WHERE statement_id = \(id) AND number = \(file.count)")
                as Data?).orNotFound()
        }
        return size > 0 ? file : nil
    }

    /// The answers that operators have given about files, by their fingerprints.
    func rememberedLayouts() throws -> [String: TableLayout] {
        let rows: [(String, TableLayout)] = try all("SELECT fingerprint, layout FROM table_layouts") { row in
            try (row["fingerprint"], JSON.decoding(row["layout"]))
        }
        return Dictionary(rows) { $1 }
    }
}

extension Writing {
    func remember(_ layouts: [String: TableLayout]) throws {
        for (fingerprint, layout) in layouts {
            try execute(
                """
                INSERT INTO table_layouts (fingerprint, layout) VALUES (\(fingerprint), \(try JSON.text(encoding: layout)))
                ON CONFLICT (fingerprint) DO UPDATE SET layout = excluded.layout
                """)
        }
    }

    func deleteFile(of id: ID<StatementImport>) throws {
        try execute("DELETE FROM statement_pieces WHERE statement_id = \(id)")
    }

    func deletePreview(_ id: ID<StatementImport>) throws {
        try deleteFile(of: id)
        try execute("DELETE FROM statements WHERE id = \(id)")
    }

    /// With the files of uploads that were cut off before their row was written. One that came by itself waits.
    func deleteStalePreviews(at now: Timestamp) throws -> Int {
        let stale: [ID<StatementImport>] = try values(
            """
            SELECT statement_id FROM statement_pieces WHERE number = 0 AND created_at < \(now.adding(days: -7))
            AND statement_id NOT IN (SELECT id FROM statements WHERE state NOT IN ('preview', 'unclear') OR origin <> 'upload') LIMIT 5
            """)
        for id in stale { try deletePreview(id) }
        return stale.count
    }
}
