/// The reply to a login. The library has stored it, and sends it with each later call.
public struct AppSignIn: Decodable, Sendable {
    /// It also works as a bearer token of the REST API.
    public let sid: String
}
