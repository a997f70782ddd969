import CollettaAPI
import Networking

struct CookieJar {
    enum Name: String, CaseIterable {
        case session, form, language, provider, approval, device, pairing, gifts, reserved, joining
    }

    private var values: [Name: String] = [:]
    private let isSecure: Bool
    /// Values for `Set-Cookie`.
    private(set) var changes: [String] = []

    /// The longest that browsers allow. The server ends an unused sign-in much sooner.
    static let longestLifeDays = 400

    init(_ request: HTTPRequest, publicURL: String) {
        isSecure = publicURL.hasPrefix("https:")
        for name in Name.allCases { values[name] = request.cookie(spelling(name)).flatMap { $0.isEmpty ? nil : $0 } }
    }

    var credential: Call.Credential { self[.session].map(Call.Credential.token) ?? .guest }

    subscript(name: Name) -> String? {
        get { values[name] }
        set { set(name, to: newValue, forDays: Self.longestLifeDays) }
    }

    mutating func set(_ name: Name, to value: String?, forDays days: Int) {
        values[name] = value
        let life = value == nil ? 0 : days * 86_400
        changes.append(
            "\(spelling(name))=\(value ?? ""); Path=/; Max-Age=\(life); HttpOnly; SameSite=Lax"
                + (isSecure ? "; Secure" : ""))
    }

    /// The prefix keeps a neighbouring subdomain from planting one.
    private func spelling(_ name: Name) -> String {
        (isSecure ? "__Host-colletta-" : "colletta-") + name.rawValue
    }
}
