import SwiftUI

struct FileShareButton: PrimitiveView {
    let title: String
    let name: String
    let content: Data
}
