import Markup
import Networking

extension HTTPResponse {
    init(redirectingTo link: Link) {
        self.init(status: 303)
        add("Location", link.description)
    }
}

extension Link {
    /// Values that are nil are left out of the query.
    init(_ path: String, _ query: KeyValuePairs<String, String?> = [:]) {
        let pairs = query.compactMap { name, value in value.map { name + "=" + URLEncoding.encode($0) } }
        self =
            Link(local: path + (pairs.isEmpty ? "" : (path.contains("?") ? "&" : "?") + pairs.joined(separator: "&")))
            ?? .home
    }
}
