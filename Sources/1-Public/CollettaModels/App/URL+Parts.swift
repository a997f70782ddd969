import Foundation

extension URL {
    /// The server that this address belongs to. Nil unless it is reached by HTTPS, or runs on this very machine.
    var site: URL? {
        guard let name = host(), !name.isEmpty else { return nil }
        let isLocal = scheme == "http" && ["localhost", "127.0.0.1"].contains(name)
        guard scheme == "https" || isLocal else { return nil }
        return URL(string: "/", relativeTo: self)?.absoluteURL
    }

    func parameter(_ name: String) -> String? {
        URLComponents(url: self, resolvingAgainstBaseURL: true)?.queryItems?.first { $0.name == name }?.value
    }
}
