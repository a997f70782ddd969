import CoreTransferable
import SwiftUI
import UniformTypeIdentifiers

/// Hands a file to the share sheet, which can also save it. The ending of its name gives its type.
struct FileShareButton: View {
    let title: String
    let name: String
    let content: Data

    var body: some View {
        ShareLink(title, item: SharedFile(name: name, content: content), preview: SharePreview(name))
    }
}

private struct SharedFile: Transferable {
    let name: String
    let content: Data

    static var transferRepresentation: some TransferRepresentation {
        FileRepresentation(exportedContentType: .data) { (file: SharedFile) in
            let place = URL.temporaryDirectory.appending(path: file.name)
            try file.content.write(to: place, options: .completeFileProtection)
            return SentTransferredFile(place)
        }
    }
}
