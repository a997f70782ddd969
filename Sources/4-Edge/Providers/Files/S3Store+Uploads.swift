import Foundation
import Kernel
import Networking

/// Files that are too large for memory. libcurl 7.88 signs a query as it stands, so each is sorted and has every `=`.
extension S3Store {
    /// The least that S3 takes for any part but the last.
    private static let smallestPartBytes = 5 << 20
    private static let mostParts = 10_000
    private static let partSeconds = 300

    /// Sends it a part at a time. The name appears only once all have arrived.
    package func upload(_ file: URL, named name: String) throws {
        let path = Self.path(of: name)
        let started = try call("POST", path + "?uploads=", body: Data(), accepting: [200])
        guard let id = Self.texts(of: "UploadId", in: started.body).first else { throw Self.notS3 }
        let upload = "uploadId=" + URLEncoding.encode(id)
        do {
            let parts = try sendParts(of: file, to: path, upload: upload).joined()
            let list = Data("<CompleteMultipartUpload>\(parts)</CompleteMultipartUpload>".utf8)
            let ended = try call("POST", "\(path)?\(upload)", body: list, accepting: [200], seconds: Self.partSeconds)
            // The status is sent before the parts are joined, so a failure can follow it.
            if let code = Self.texts(of: "Code", in: ended.body).first {
                throw ServiceFailure(description: "The S3 store could not join the parts: \(code.prefix(50))")
            }
        } catch {
            _ = try? call("DELETE", "\(path)?\(upload)", accepting: [204])
            throw error
        }
    }

    /// The first thousand.
    package func names(startingWith prefix: String) throws -> [String] {
        let listed = try call("GET", "?list-type=2&prefix=" + URLEncoding.encode(prefix), accepting: [200])
        return Self.texts(of: "Key", in: listed.body)
    }

    /// A store keeps, and bills, the parts of an upload whose server was killed.
    package func discardUnfinishedUploads(startingWith prefix: String) throws {
        let listed = try call("GET", "?prefix=\(URLEncoding.encode(prefix))&uploads=", accepting: [200])
        let uploads = zip(Self.texts(of: "Key", in: listed.body), Self.texts(of: "UploadId", in: listed.body))
        for (name, id) in uploads where name.hasPrefix(prefix) {
            _ = try call("DELETE", "\(Self.path(of: name))?uploadId=\(URLEncoding.encode(id))", accepting: [204, 404])
        }
    }

    /// Returns each one's element for the list that joins them.
    private func sendParts(of file: URL, to path: String, upload: String) throws -> [String] {
        let reader = try FileHandle(forReadingFrom: file)
        defer { try? reader.close() }
        let partBytes = max(Self.smallestPartBytes, Int(try reader.seekToEnd()) / Self.mostParts + 1)
        try reader.seek(toOffset: 0)
        var parts: [String] = []
        while let content = try reader.read(upToCount: partBytes), !content.isEmpty {
            let number = parts.count + 1
            let reply = try call(
                "PUT", "\(path)?partNumber=\(number)&\(upload)", body: content, accepting: [200],
                seconds: Self.partSeconds)
            guard let tag = reply.entityTag else { throw Self.notS3 }
            parts.append("<Part><PartNumber>\(number)</PartNumber><ETag>\(tag)</ETag></Part>")
        }
        return parts
    }

    /// The names and ids that are read here have nothing that XML escapes.
    private static func texts(of element: String, in xml: Data) -> [String] {
        let pieces = String(decoding: xml, as: UTF8.self).components(separatedBy: "<\(element)>")
        return pieces.dropFirst().map { piece in String(piece.prefix { $0 != "<" }) }
    }

    private static let notS3 = ServiceFailure(description: "This address does not answer as an S3 bucket does.")
}
