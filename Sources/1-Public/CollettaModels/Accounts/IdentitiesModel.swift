import CollettaAPI
import CollettaClient
import Observation

/// The member's passkeys and linked accounts.
@MainActor @Observable public final class IdentitiesModel {
    public let identities: Resource<[Identity]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        identities = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListIdentities()).items }
    }

    public var providers: [SignInProvider] { app.installation?.signInProviders ?? [] }

    public func link(_ provider: SignInProvider) async {
        await action.run {
            guard let signedIn = try await app.signIn(with: provider) else { return }
            // The member keeps the sign-in that they came with.
            var spare = app.guest
            spare.token = signedIn.token
            _ = try? await spare.send(SignOut())
            await identities.load()
        }
    }

    public func remove(_ identity: Identity) async {
        if await action.send(RemoveIdentity(id: identity.id)) != nil { await identities.load() }
    }
}
