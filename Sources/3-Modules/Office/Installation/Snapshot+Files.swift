import Banking
import CollettaAPI
import Foundation
import Kernel
import Storage

/// A snapshot may be of an older version, so this uses only what every release has.
extension Snapshot {
    /// Every file that its rows refer to.
    package func fileNames() throws -> [String] {
        let pictures: [ID<Picture>] = try values("SELECT id FROM pictures ORDER BY id")
        let receipts: [ID<Receipt>] = try values("SELECT id FROM receipts ORDER BY id")
        let ofPictures = pictures.flatMap { id in Picture.Size.allCases.map { $0.fileName(of: id) } }
        return ofPictures + receipts.map(\.fileName)
    }

    /// Returns the names of those that neither side has.
    package func copyFiles(from source: any FileStore, to target: any FileStore) throws -> [String] {
        try fileNames().filter { name in
            guard let content = try source.read(named: name) else { return try target.read(named: name) == nil }
            try target.write(content, named: name)
            return false
        }
    }
}
