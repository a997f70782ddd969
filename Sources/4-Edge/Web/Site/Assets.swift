import Addresses
import Cryptography
import Foundation
import Markup
import Networking

/// The files compiled into the server. The styles are served as one file, and so are the scripts.
enum Assets {
    /// Changes with any asset, so that an address which carries it can be cached for ever.
    static let version = String(digest(joined("")).base64URL.filter(\.isLetter).prefix(10))

    private static let files: [String: Data] = {
        var files = Dictionary(
            uniqueKeysWithValues: embeddedAssets.filter { !$0.key.contains("/") }.map { ("/assets/" + $0, $1) })
        files["/assets/app.css"] = joined("styles/")
        files["/assets/app.js"] = joined("scripts/")
        files["/favicon.ico"] = files["/assets/icon-192.png"]
        // A browser stores the offline page anew only when this file changes.
        files["/sw.js"] = files.removeValue(forKey: "/assets/sw.js").map { $0 + Data("// \(version)\n".utf8) }
        return files
    }()

    private static let types = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
        "png": "image/png",
        "ico": "image/png",
    ]

    static func link(_ name: String) -> Link {
        Link(path: "/assets/\(name)?v=\(version)")
    }

    static func response(to request: HTTPRequest) -> HTTPResponse? {
        guard request.method == "GET" || request.method == "HEAD",
            let content = files[request.path] ?? accentStyles(at: request.path)
        else { return nil }
        var response = HTTPResponse(
            contentType: types[String(request.path.split(separator: ".").last ?? "")], body: content)
        response.add(
            "Cache-Control", request.query == "v=" + version ? "public, max-age=31536000, immutable" : "no-cache")
        return response
    }

    /// The address holds the colour, so the file needs no database and never changes.
    static func link(toAccent colour: String) -> Link { link("accent-\(colour.dropFirst()).css") }

    private static func accentStyles(at path: String) -> Data? {
        guard path.hasPrefix("/assets/accent-"), path.hasSuffix(".css") else { return nil }
        return Colour(hex: path.dropFirst("/assets/accent-".count).dropLast(4)).map { Data(Accent($0).styles.utf8) }
    }

    private static func joined(_ prefix: String) -> Data {
        embeddedAssets.filter { $0.key.hasPrefix(prefix) }.sorted { $0.key < $1.key }.reduce(Data()) { $0 + $1.value }
    }
}
