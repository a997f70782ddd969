import SwiftUI
import WebKit

/// A shop's page, to look at. It keeps no cookies.
struct WebPage: UIViewRepresentable {
    let link: URL

    func makeUIView(context: Context) -> WKWebView {
        let configuration = WKWebViewConfiguration()
        configuration.websiteDataStore = .nonPersistent()
        let view = WKWebView(frame: .zero, configuration: configuration)
        view.load(URLRequest(url: link))
        return view
    }

    func updateUIView(_ view: WKWebView, context: Context) {}
}
