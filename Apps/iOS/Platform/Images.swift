import CoreImage
import CoreImage.CIFilterBuiltins
import SwiftUI
import UIKit

@MainActor enum Images {
    private static let context = CIContext()

    static func decoded(_ file: Data) -> Image? { UIImage(data: file).map { Image(uiImage: $0) } }

    static func qrCode(_ text: String) -> Image? {
        let generator = CIFilter.qrCodeGenerator()
        generator.message = Data(text.utf8)
        // The level that the EPC's payment codes demand.
        generator.correctionLevel = "M"
        // Enlarged, so that a banking app can still read it when it is shared.
        guard let code = generator.outputImage?.samplingNearest().transformed(by: CGAffineTransform(scaleX: 12, y: 12)),
            let drawn = context.createCGImage(code, from: code.extent)
        else { return nil }
        return Image(uiImage: UIImage(cgImage: drawn))
    }
}
