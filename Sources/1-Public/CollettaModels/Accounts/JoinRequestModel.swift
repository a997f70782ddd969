import CollettaAPI
import Observation

/// What became of the request to join that was made on this phone.
@MainActor @Observable public final class JoinRequestModel {
    public let request: Resource<JoinRequest>

    public init(_ app: AppModel) {
        request = Resource(app) {
            let kept = app.platform.secret(.joinRequest)?.split(separator: " ").map(String.init) ?? []
            guard kept.count == 2 else { throw Problem.notFound }
            return try await app.send(GetJoinRequest(id: ID(kept[0]), key: kept[1]))
        }
    }

    /// The answer may take days, so the keychain holds the request's id and key until someone signs in.
    static func keep(_ request: JoinRequest, on platform: any Platform) {
        platform.setSecret(.joinRequest, to: request.key.map { "\(request.id) \($0)" })
    }
}
