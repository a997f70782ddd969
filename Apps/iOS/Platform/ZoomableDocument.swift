import PDFKit
import SwiftUI
import UIKit

/// Shows a PDF or a picture, to be scrolled and zoomed.
struct ZoomableDocument: UIViewRepresentable {
    let file: Data

    func makeUIView(context: Context) -> PDFView {
        let view = PDFView()
        view.document = PDFDocument(data: file) ?? pictureAsDocument()
        view.autoScales = true
        return view
    }

    func updateUIView(_ view: PDFView, context: Context) {}

    private func pictureAsDocument() -> PDFDocument? {
        guard let picture = UIImage(data: file), let page = PDFPage(image: picture) else { return nil }
        let document = PDFDocument()
        document.insert(page, at: 0)
        return document
    }
}
