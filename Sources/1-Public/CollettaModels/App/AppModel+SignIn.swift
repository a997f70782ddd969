import CollettaAPI
import CollettaClient

extension AppModel {
    /// It also removes the PIN. A paired phone goes on approving.
    public func signOut() async {
        let leaving = client
        let instance = activation?.id
        forgetActivation()
        forgetSignIn()
        await endSignIn(of: leaving, instance: instance)
        await registerForPushes()
    }

    /// Takes a sign-in by password or provider. That is also the way back for whoever has forgotten their PIN.
    func welcome(_ signedIn: SignedIn) async {
        let leaving = client
        let instance = activation?.id
        if isInUse(byAnotherThan: signedIn.user) { forgetSignIn() }
        forgetActivation()
        lockedPaths = [:]
        platform.setSecret(.joinRequest, to: nil)
        platform.setSecret(.token, to: signedIn.token)
        await enter(signedIn)
        await endSignIn(of: leaving, instance: instance)
        // A locked app had no sign-in to do this with, and a reset has ended it.
        if let instance { _ = try? await send(BlockAppInstance(id: instance)) }
        await adoptGuestGifts()
    }

    /// Shows the member's screens, and among them those that were opened before.
    func enter(_ signedIn: SignedIn) async {
        client.token = signedIn.token
        me = signedIn.user
        signOutReason = nil
        unsettled.keepOnly(of: signedIn.user.id)
        let opened = paths.mapValues { places in places.filter { !$0.isWayIn } }
        paths = lockedPaths.merging(opened) { earlier, later in earlier + later }
        lockedPaths = [:]
        stage = .signedIn
        openDeferredLink()
        unread = (try? await send(CountUnreadNotifications()))?.unread ?? 0
        await registerForPushes()
    }

    /// Takes the account as the server has it now. A PIN signs in under its present e-mail address.
    func update(_ member: Member) {
        guard stage == .signedIn else { return }
        me = member
        guard var changed = activation, changed.user != member.email else { return }
        changed.user = member.email
        keep(changed)
    }

    /// Without a sign-in, a paired phone is still told of approvals.
    func registerForPushes() async {
        let receiver = stage == .signedIn ? client : device?.client
        // The server may not have heard that the last member left: the app was locked, or offline.
        guard let receiver else { return platform.stopPushes() }
        guard let address = await platform.pushToken() else { return }
        // A server without APNs refuses this, and the inbox still works.
        _ = try? await receiver.send(AddPushDevice(service: .apns, address: address))
    }

    func forgetSignIn() {
        platform.setSecret(.token, to: nil)
        client.token = nil
        client.shareKey = nil
        me = nil
        unread = 0
        paths = [:]
        lockedPaths = [:]
        tab = .home
        stage = .signedOut
    }

    /// A locked app knows its member by their e-mail address alone.
    private func isInUse(byAnotherThan member: Member) -> Bool {
        if let me { return me.id != member.id }
        guard let activation else { return false }
        return activation.user != member.email
    }

    /// The secrets are gone from this phone whether or not the server hears of it.
    private func endSignIn(of leaving: Client, instance: ID<AppInstance>?) async {
        guard leaving.token != nil else { return }
        if let instance {
            _ = try? await leaving.send(BlockAppInstance(id: instance))
        } else {
            _ = try? await leaving.send(SignOut())
        }
    }
}
