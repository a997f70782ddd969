import SwiftUI

// What receipts use from the Platform folder: the camera and PDFKit.

struct CameraButton: PrimitiveView {
    let title: String
    let take: @MainActor (Data) async -> Void
}

struct ZoomableDocument: PrimitiveView {
    let file: Data
}
