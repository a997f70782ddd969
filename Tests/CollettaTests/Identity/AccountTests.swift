import CollettaAPI
import Testing

@testable import Identity
@testable import Kernel

@Suite(.serialized) struct AccountTests {
    private func signUp(
        _ email: String = "new@example.org", _ username: String = "new", password: String = World.password,
        invitation: String? = nil
    ) -> SignUp {
        SignUp(email: email, password: password, username: username, name: "New", invitation: invitation)
    }

    @Test(arguments: Backend.all) func `e-mail and username are unique whatever their case or spaces`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let anna = try await world.guest(signUp(" Anna@Example.org ", " Anna ")).user
            #expect([anna.email, anna.username] == ["anna@example.org", "Anna"])
            #expect(await world.guest.problem(signUp("ANNA@example.ORG", "other"))?.field == "email")
            #expect(await world.guest.problem(signUp("other@example.org", "aNNA "))?.field == "username")
            #expect(await world.guest.refusal(SignIn(email: " anna@EXAMPLE.org", password: World.password)) == nil)
        }
    }

    @Test func `short and common passwords are refused, with no rules of composition`() async throws {
        try await World.run(.sqlite) { world in
            for password in [
                "short", "1234567890", "password123", "Qwertyuiop", "aaaaaaaaaaaa", "passwordpassword", "Basketball",
                "new@example.org",
            ] {
                #expect(await world.guest.problem(signUp(password: password))?.field == "password", "\(password)")
            }
            #expect(await world.treasurer.refusal(UpdateSettings(minimumPasswordLength: 5)) == .invalidInput)
            try await world.treasurer(UpdateSettings(minimumPasswordLength: 6))
            #expect(await world.guest.refusal(signUp(password: "vrbaok")) == nil)
        }
    }

    @Test(arguments: Backend.all) func `wrong guesses lock an address, whether or not it has an account`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            for email in ["treasurer@example.org", "nobody@example.org"] {
                let refusals = await withTaskGroup(of: ProblemCode?.self) { group in
                    for _ in 0..<12 {
                        group.addTask { await world.guest.refusal(SignIn(email: email, password: "wrong")) }
                    }
                    return await group.reduce(into: [ProblemCode?: Int]()) { $0[$1, default: 0] += 1 }
                }
                #expect(refusals == [.wrongCredentials: 5, .lockedOut: 7])
            }
            let right = SignIn(email: "treasurer@example.org", password: World.password)
            #expect(await world.guest.refusal(right) == .lockedOut)
            await world.pass(seconds: 61)
            #expect(await world.guest.refusal(right) == nil)
        }
    }

    @Test(arguments: Backend.all) func `a sign-in lasts while it is used, and can be ended from another`(
        backend: Backend
    ) async throws {
        try await World.run(backend, live: true) { world in
            let anna = try await world.member("anna")
            let signIn = SignIn(email: "anna@example.org", password: World.password)
            let (idle, ended) = try await (anna.using(world.guest(signIn).token), anna.using(world.guest(signIn).token))
            try await anna(EndSession(id: #require(try await ended(ListSessions()).items.first { $0.isCurrent }).id))
            #expect(await ended.refusal(GetMe()) == .notSignedIn)
            for _ in 1...2 {
                await world.pass(days: 60)
                #expect(await anna.refusal(GetMe()) == nil)
            }
            #expect(await idle.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test(arguments: Backend.all) func `a reset link works once, within an hour, and ends every sign-in`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            func reset() async throws -> ResetPassword {
                try await world.guest(RequestPasswordReset(email: "anna@example.org"))
                return ResetPassword(
                    token: linkToken(await world.mail(to: "anna@example.org").last?.text),
                    password: "fresh kayak lantern")
            }
            let stale = try await reset()
            await world.pass(seconds: 3601)
            #expect(await world.guest.refusal(stale) == .invalidLink)
            let id = try await anna(GetMe()).id
            try await world.dispatcher.ownStage.write {
                try $0.identities.add(of: id, provider: "openid", subject: "left behind", name: "X")
            }
            let fresh = try await reset()
            #expect(await world.guest.refusal(fresh) == nil)
            #expect(await world.guest.refusal(fresh) == .invalidLink)
            #expect(try await world.dispatcher.ownStage.read { try $0.db.identities(of: id).isEmpty })
            #expect(await anna.refusal(GetMe()) == .notSignedIn)
            #expect(
                await world.guest.refusal(SignIn(email: "anna@example.org", password: World.password))
                    == .wrongCredentials)
        }
    }

    @Test(arguments: Backend.all) func `a new address voids the links sent to the old one`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            try await world.guest(RequestPasswordReset(email: "anna@example.org"))
            let token = linkToken(await world.mail(to: "anna@example.org").last?.text)
            #expect(
                await anna.problem(ChangeEmail(email: "moved@example.org", currentPassword: "wrong"))?.field
                    == "currentPassword")
            #expect(
                try await !anna(ChangeEmail(email: "moved@example.org", currentPassword: World.password))
                    .isEmailVerified)
            #expect(
                await world.guest.refusal(ResetPassword(token: token, password: "fresh kayak lantern")) == .invalidLink)
            #expect(await world.mail(to: "anna@example.org").last?.subject == "Your e-mail address was changed")
            try await world.guest(VerifyEmail(token: linkToken(world.mail(to: "moved@example.org").last?.text)))
            #expect(try await anna(GetMe()).isEmailVerified)
        }
    }

    @Test(arguments: Backend.all) func `a live installation admits the invited, or else those who confirm`(
        backend: Backend
    ) async throws {
        try await World.run(backend, live: true) { world in
            #expect(try await world.dispatcher.firstOperatorLink() == nil)
            #expect(await world.guest.refusal(signUp()) == .invitationRequired)
            let token = linkToken(try await world.treasurer(CreateInvitation(uses: 2)).link)
            for name in ["aa", "bb"] { try await world.guest(signUp("\(name)@example.org", name, invitation: token)) }
            #expect(await world.guest.refusal(signUp(invitation: token)) == .invalidLink)

            try await world.treasurer(UpdateSettings(signUp: .open))
            let newcomer = try await world.guest.using(world.guest(signUp()).token)
            let create = CreatePot(kind: .campaign, title: "Mine", goal: cents(100))
            #expect(await newcomer.refusal(create) == .emailUnverified)
            try await world.guest(
                VerifyEmail(
                    token: linkToken(
                        world.treasurer(CreateMemberLink(username: "new", purpose: .emailVerification)).link)))
            #expect(await newcomer.refusal(create) == nil)
        }
    }

    @Test(arguments: Backend.all) func `a suspended operator is out, with no link left to come back by`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            #expect(await world.treasurer.refusal(UpdateMember(username: "treasurer", role: .member)) == .wrongState)
            let anna = try await world.member("anna")
            try await world.treasurer(UpdateMember(username: "anna", role: .operator))
            let invitation = linkToken(try await anna(CreateInvitation(role: .operator)).link)
            let reset = linkToken(try await anna(CreateMemberLink(username: "treasurer", purpose: .passwordReset)).link)
            try await world.treasurer(UpdateMember(username: "anna", isSuspended: true))
            #expect(await anna.refusal(GetMe()) == .notSignedIn)
            #expect(
                await world.guest.refusal(SignIn(email: "anna@example.org", password: World.password)) == .suspended)
            #expect(await world.guest.refusal(GetProfile(username: "anna")) == .notFound)
            #expect(await world.guest.refusal(signUp(invitation: invitation)) == .invalidLink)
            #expect(
                await world.guest.refusal(ResetPassword(token: reset, password: "fresh kayak lantern")) == .invalidLink)
        }
    }

    @Test(arguments: Backend.all) func `a profile shows no address, phone or birth year`(backend: Backend) async throws
    {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            try await anna(UpdateProfile(name: "Anna Łąka", bio: "Rower", birthday: Day("1987-03-09")))
            #expect(try await anna(ChangePhone(phone: "00420 601 234 567")).phone == "+420601234567")
            let profile = try await world.treasurer(GetProfile(username: "ANNA"))
            #expect(profile.birthday == Birthday(month: 3, day: 9))
            for secret in ["1987", "601234567", "example.org"] { #expect(!"\(profile)".contains(secret)) }
            #expect(try await world.guest(GetProfile(username: "anna")).birthday == nil)
            #expect(try await world.treasurer(SearchPeople(q: "laka")).items.map(\.username) == ["anna"])
        }
    }
}
