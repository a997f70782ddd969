import AuthenticationServices
import UIKit

@MainActor final class WebSignIn: NSObject, ASWebAuthenticationPresentationContextProviding {
    private var session: ASWebAuthenticationSession?

    func run(at link: URL) async -> URL? {
        // The session throws an exception for any other scheme.
        guard session == nil, link.scheme == "https" || link.scheme == "http" else { return nil }
        // A stream may be finished twice: a session that cannot start may also call its handler.
        let (endings, ending) = AsyncStream.makeStream(of: URL.self)
        let started = ASWebAuthenticationSession(url: link, callbackURLScheme: "colletta") { @Sendable end, _ in
            if let end { ending.yield(end) }
            ending.finish()
        }
        started.presentationContextProvider = self
        session = started
        defer { session = nil }
        if !started.start() { ending.finish() }
        for await end in endings { return end }
        return nil
    }

    func presentationAnchor(for session: ASWebAuthenticationSession) -> ASPresentationAnchor {
        let windows = UIApplication.shared.connectedScenes.compactMap { ($0 as? UIWindowScene)?.keyWindow }
        return windows.first ?? ASPresentationAnchor()
    }
}
