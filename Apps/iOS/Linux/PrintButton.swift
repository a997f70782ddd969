import SwiftUI

struct PrintButton: PrimitiveView {
    let title: String
    let text: String
}
