import SwiftUI

struct WebPage: PrimitiveView {
    let link: URL
}
