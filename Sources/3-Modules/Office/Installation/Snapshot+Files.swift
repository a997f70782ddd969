import Banking
import CollettaAPI
import Foundation
import Kernel
import Storage

/// A snapshot may be of an older version, so this uses only what every release has.
extension Snapshot {
    /// Returns how many it copied, and how many were missing: those deleted since the snapshot, or lost.
    package func copyFiles(from source: any FileStore, to target: any FileStore) throws -> (copied: Int, missing: Int) {
        var copied = 0
        var missing = 0
        let kinds: [(table: SQL, names: (String) -> [String])] = [
            ("pictures", { id in Picture.Size.allCases.map { $0.fileName(of: ID(id)) } }),
            ("receipts", { [ID<Receipt>($0).fileName] }),
        ]
        for (table, names) in kinds {
            var last = ""
            while true {
                let ids: [String] = try values("SELECT id FROM \(table) WHERE id > \(last) ORDER BY id LIMIT 1000")
                guard let end = ids.last else { break }
                for name in ids.flatMap(names) {
                    let content = try source.read(named: name)
                    if let content { try target.write(content, named: name) }
                    if try content == nil && target.read(named: name) == nil { missing += 1 } else { copied += 1 }
                }
                last = end
            }
        }
        return (copied, missing)
    }

}
