import CollettaAPI

/// What an API key was given.
package struct KeyGrant: StoredAsJSON, Sendable {
    package var name: String
    package var scopes: [APIScope]

    package init(name: String, scopes: [APIScope]) {
        self.name = name
        self.scopes = scopes
    }
}
