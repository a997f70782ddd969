import SwiftUI
import UIKit

/// Prints a text in letters of equal width, without making a file of it.
struct PrintButton: View {
    let title: String
    let text: String

    var body: some View {
        Button(title) {
            let formatter = UISimpleTextPrintFormatter(text: text)
            formatter.font = UIFont.monospacedSystemFont(ofSize: 14, weight: .regular)
            let controller = UIPrintInteractionController.shared
            controller.printFormatter = formatter
            _ = controller.present(animated: true, completionHandler: nil)
        }
    }
}
