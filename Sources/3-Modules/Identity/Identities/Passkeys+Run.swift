import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Languages
import Storage

/// The checks of WebAuthn's two ceremonies, for one site.
struct RelyingParty {
    let origin: String
    /// A passkey replaces the password, so it must have asked for a PIN, a finger or a face.
    var requiresUserVerification = true

    static let provider = "passkey"

    var id: String { URL(string: origin)?.host() ?? "" }

    /// Returns the challenge that was answered.
    func check(_ authenticator: AuthenticatorData, clientData: Data, type: String) throws -> String {
        guard let client = try? JSON(parsing: clientData), client["type"]?.text == type,
            client["origin"]?.text == origin,
            client["crossOrigin"] != .bool(true), let challenge = client["challenge"]?.text,
            authenticator.relyingPartyHash == sha256(Data(id.utf8)), authenticator.isUserPresent,
            authenticator.isUserVerified || !requiresUserVerification
        else { throw Problem.notRecognised }
        return challenge
    }

    func checkSignIn(authenticatorData: Data, clientData: Data, signature: Data, key: PublicKey) throws -> (
        challenge: String, signCount: Int
    ) {
        guard let authenticator = AuthenticatorData(authenticatorData),
            key.verifies(signature, of: authenticatorData + sha256(clientData))
        else { throw Problem.notRecognised }
        return (try check(authenticator, clientData: clientData, type: "webauthn.get"), authenticator.signCount)
    }
}

private func bytes(_ text: String) -> Data { Data(base64URL: text) ?? Data() }

extension CreatePasskeyChallenge: Command {
    package var clearance: Clearance { .none(because: "It only hands out something to sign.") }

    package func run(in context: WriteContext) throws -> PasskeyChallenge {
        let token = context.environment.randomness.token()
        try context.identities.keep(Challenge(provider: RelyingParty.provider, member: context.actor.id), as: token)
        return PasskeyChallenge(
            challenge: token, relyingParty: RelyingParty(origin: context.environment.publicURL).id,
            userHandle: context.actor.id.map { Data($0.description.utf8).base64URL })
    }
}

extension AddPasskey: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Identity {
        try context.sessions.requireNoStaffApp()
        let me = try context.member()

        guard let authenticator = AuthenticatorData(attestationObject: bytes(attestationObject)),
            let credential = authenticator.credential
        else { throw Problem.notRecognised }
        let token = try RelyingParty(origin: context.environment.publicURL).check(
            authenticator, clientData: bytes(clientDataJSON), type: "webauthn.create")
        let challenge = try context.identities.useChallenge(token)
        guard challenge.provider == RelyingParty.provider, challenge.member == me.id else {
            throw Problem.notRecognised
        }
        return try context.identities.add(
            of: me.id, provider: RelyingParty.provider, subject: "passkey " + credential.id.base64URL,
            name: Input.optionalLine(name, "name", atMost: 60) ?? context.language(Message("Passkey")),
            key: credential.key,
            signCount: authenticator.signCount)
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .credential, action: Message("Add a passkey that signs you in"), terms: [Fact(Message("Name"), name)])
    }
}

extension SignInWithPasskey: StagedCommand {
    private var subject: String { "passkey " + bytes(credential).base64URL }

    package var clearance: Clearance { .none(because: "The passkey is the proof.") }

    package func prepare(on stage: Stage) async throws -> (challenge: String, signCount: Int) {
        guard let key = try await stage.read({ try $0.db.identity(subject: subject)?.key }) else {
            throw Problem.notRecognised
        }
        return try await stage.checkCredential {
            try RelyingParty(origin: stage.environment.publicURL).checkSignIn(
                authenticatorData: bytes(authenticatorData), clientData: bytes(clientDataJSON),
                signature: bytes(signature), key: key)
        }
    }

    package func run(_ proof: (challenge: String, signCount: Int), in context: WriteContext) throws -> Outcome<SignedIn>
    {
        // A counter that does not rise means that the key was copied. Synced passkeys keep theirs at zero.
        guard try context.identities.useChallenge(proof.challenge).provider == RelyingParty.provider,
            let identity = try context.db.identity(subject: subject),
            proof.signCount > identity.signCount || identity.signCount == 0
        else { throw Problem.notRecognised }
        try context.db.execute("UPDATE identities SET sign_count = \(proof.signCount) WHERE id = \(identity.id)")
        return .done(try context.identities.startSession(ofIdentified: identity.member))
    }
}
