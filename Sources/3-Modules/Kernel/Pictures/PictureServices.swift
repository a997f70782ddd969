import CollettaAPI
import Foundation

/// Where pictures are kept. Its calls block.
package protocol FileStore: Sendable {
    /// Returns once the file would survive a power cut. A name is never given to other content.
    func write(_ content: Data, named name: String) throws
    func read(named name: String) throws -> Data?
    /// Nil unless it is on one of this machine's disks.
    func handle(named name: String) throws -> FileHandle?
    func delete(named name: String) throws
}

extension FileStore {
    package func handle(named name: String) throws -> FileHandle? { nil }
}

/// Turns an upload into upright pictures with no metadata. Its calls block.
package protocol PictureResizer: Sendable {
    /// One JPEG for each size, none larger than the original. Throws a `Problem` for a file that it cannot use.
    func jpegs(of upload: Data, withinPixels sizes: [Int]) throws -> [Data]
    /// Keeps what is transparent, and takes SVG too. Only for files from an operator or from the server itself.
    func png(of upload: Data, withinPixels size: Int) throws -> Data
}

extension Picture.Size {
    package static let stored: [Picture.Size] = [.large, .small]

    var pixels: Int { self == .large ? 1600 : 640 }

    package func fileName(of id: ID<Picture>) -> String { "\(id)-\(rawValue).jpg" }
}
