import CollettaAPI
import Cryptography
import Formats
import Kernel
import Languages
import Runtime

extension StartProviderSignIn: StagedCommand {
    package var clearance: Clearance { .member(request) }

    package func prepare(on stage: Stage) async throws -> ProviderRedirect {
        let secret = (inApp == true ? ProviderRedirect.appPrefix : "") + stage.environment.randomness.token()
        let attempt = SignInAttempt(secret: secret, publicURL: stage.environment.publicURL)
        return ProviderRedirect(
            link: try await stage.ask(provider) { try $0.authorizationLink(for: attempt) }, secret: secret)
    }

    package func run(_ redirect: ProviderRedirect, in context: WriteContext) throws -> Outcome<ProviderRedirect> {

        try context.sessions.requireNoStaffApp()
        let invitation = try invitation.map { try context.db.invitation(token: $0, at: context.now).id }
        try context.identities.keep(
            Challenge(provider: provider, member: context.actor.id, invitation: invitation), as: redirect.secret)
        return .done(redirect)
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        let name = context.environment.identityProviders.first { $0.id == provider }?.name
        return ApprovalRequest(
            need: .credential, action: Message("Link an account that signs you in"),
            terms: [Fact(Message("Name"), name)]
        ).withSecretResult
    }
}

extension FinishProviderSignIn: StagedCommand {
    package var clearance: Clearance { .signIn }

    package func prepare(on stage: Stage) async throws -> ProviderPerson {
        let attempt = SignInAttempt(secret: secret, publicURL: stage.environment.publicURL)
        guard secretsMatch(state, attempt.state), code.utf8.count <= 4000 else { throw Problem.notRecognised }
        let provider = try await stage.read { try $0.db.challenge(secret, at: $0.now).provider }
        return try await stage.ask(provider) { try $0.person(code: code, of: attempt) }
    }

    package func run(_ person: ProviderPerson, in context: WriteContext) throws -> Outcome<SignedIn> {
        let challenge = try context.identities.useChallenge(secret)
        guard challenge.member == context.actor.id else { throw Problem.notRecognised }
        if let known = try context.db.identity(subject: person.subject),
            challenge.member ?? known.member == known.member
        {
            return try challenge.member == nil
                ? context.approvals.signIn(context.members.find(known.member))
                : .done(context.identities.startSession(ofIdentified: known.member))
        }
        let member = try challenge.member ?? register(person, invitation: challenge.invitation, in: context)
        let name =
            context.environment.identityProviders.first { $0.id == challenge.provider }?.name ?? challenge.provider
        try context.identities.add(of: member, provider: challenge.provider, subject: person.subject, name: name)
        // Only now, and not at each sign-in, which would bring back a friend who was removed.
        for friend in try person.friends.prefix(200).compactMap({ try context.db.identity(subject: $0)?.member })
        where try context.friends.mayBefriend(member, friend) && context.friends.hasRoomForFriends([member, friend]) {
            try context.friends.befriend(member, friend)
        }
        return .done(try context.identities.startSession(ofIdentified: member))
    }

    /// A matching e-mail address never links: whoever controls a provider could claim any address.
    private func register(_ person: ProviderPerson, invitation id: ID<Invitation>?, in context: WriteContext) throws
        -> ID<Member>
    {
        let invitation = try id.map { try context.db.invitation($0, at: context.now) }
        guard invitation != nil || context.installation.signUp == .open else { throw Problem.invitationRequired }
        guard let email = person.email.flatMap(EmailAddress.init)?.text, invitation?.email ?? email == email,
            try context.members.find(email: email) == nil
        else {
            throw Problem(
                .alreadyTaken,
                "No account could be made from this. Sign in or sign up with a password, then link it in your profile.")
        }
        let name = person.name?.oneLine.cut(toScalars: 100).nonEmpty ?? context.language(Message("Member"))
        let stem = SearchText.words(name).map { $0.squeezed.lowercased() }.joined().prefix(20)
        var username = stem.count < 2 ? "member" : String(stem)
        while try context.db.memberID(username: username) != nil {
            username =
                (stem.count < 2 ? "member" : stem) + String(context.environment.randomness.number(in: 10..<1_000_000))
        }
        if let invitation { try context.db.use(invitation) }
        let newcomer = try NewMember(
            email: email, username: username, name: Input.line(name, "name", atMost: 100),
            language: Input.language(language).code)
        return try context.members.register(
            newcomer, role: invitation?.role ?? .member, wasInvited: invitation != nil,
            isEmailVerified: person.isEmailVerified
        ).id
    }
}

extension Stage {
    fileprivate func ask<Value: Sendable>(
        _ id: String, _ question: @escaping @Sendable (any IdentityProvider) throws -> Value
    ) async throws -> Value {
        guard let provider = environment.identityProviders.first(where: { $0.id == id }) else {
            throw Problem.invalid("provider", "This site does not offer that.")
        }
        do {
            return try await callOut { try question(provider) }
        } catch {
            environment.log(.warning, "sign-in failed", ["provider": id, "error": "\(error)"])
            throw Problem(.unreachable, "\(provider.name) did not confirm who you are. Please try again.")
        }
    }
}
