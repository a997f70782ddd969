import Foundation
import Kernel

/// Keeps new files in a bucket, and still finds those that were put into the folder before there was one.
package struct LayeredStore: FileStore {
    private let bucket: S3Store
    private let folder: FolderStore

    package init(bucket: S3Store, over folder: FolderStore) {
        self.bucket = bucket
        self.folder = folder
    }

    package func write(_ content: Data, named name: String) throws {
        try bucket.write(content, named: name)
    }

    package func read(named name: String) throws -> Data? {
        try folder.read(named: name) ?? bucket.read(named: name)
    }

    package func handle(named name: String) throws -> FileHandle? {
        try folder.handle(named: name)
    }

    package func delete(named name: String) throws {
        try folder.delete(named: name)
        try bucket.delete(named: name)
    }
}
