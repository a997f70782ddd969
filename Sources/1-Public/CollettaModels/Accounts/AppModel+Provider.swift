import CollettaAPI
import Foundation
import Languages

extension AppModel {
    /// Goes to a provider's page and back. For a member, that links the account. Nil if they gave up.
    func signIn(with provider: SignInProvider, invitation: String? = nil) async throws -> SignedIn? {
        let start = try await send(StartProviderSignIn(provider: provider.id, invitation: invitation, inApp: true))
        guard let link = URL(string: start.link), let end = await platform.signIn(at: link) else { return nil }
        // A server could pass off another's sign-in as its own, and so collect its code.
        guard let server = end.parameter("server").flatMap(URL.init(string:)), isOwn(server) else {
            throw Problem.notRecognised
        }
        return try await send(
            FinishProviderSignIn(
                secret: start.secret, state: end.parameter("state") ?? "", code: end.parameter("code") ?? "",
                language: t.language.code))
    }
}
