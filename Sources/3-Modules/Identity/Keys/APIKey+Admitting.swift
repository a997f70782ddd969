import CollettaAPI
import Kernel

extension SignedInMember {
    /// The member as a key of theirs acts on this route. It has no higher a role than its scope needs.
    func admitted(by key: KeyGrant, to route: Route?) throws -> SignedInMember {
        guard let route, let scope = key.scopes.first(where: { $0.opens(route) }) else {
            throw Problem.outsideScopes(route)
        }
        var caller = self
        if scope.access == .member { caller.role = .member }
        if scope.access == .staff, role == .operator { caller.role = .auditor }
        return caller
    }
}

extension Problem {
    static let keyEnded = Problem(.notSignedIn, "This API key has expired, or was revoked.")

    fileprivate static func outsideScopes(_ route: Route?) -> Problem {
        let needed = APIScope.allCases.first { scope in route.map(scope.opens) == true }
        guard let needed else { return Problem(.forbidden, "No API key may do this.") }
        return Problem(.forbidden, "This API key lacks the scope \(needed.rawValue).")
    }
}
