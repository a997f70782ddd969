import CollettaAPI
import CollettaClient

extension AppModel {
    /// Whether this phone approves: for the member who is signed in, or with nobody signed in for anyone.
    public var isPaired: Bool { device != nil }

    /// With the device's own token, which outlasts a sign-in.
    var device: (client: Client, id: ID<Device>, signer: any ApprovalSigner)? {
        guard let pairedMember, me == nil || me?.id == pairedMember else { return nil }
        guard let id = platform.secret(.deviceID), let token = platform.secret(.deviceToken),
            let signer = platform.signer
        else { return nil }
        var own = guest
        own.token = token
        return (own, ID(id), signer)
    }

    /// Who reads approvals: the member who is signed in, or else the paired device.
    var approver: Client {
        var approver = guest
        approver.token = client.token ?? device?.client.token
        return approver
    }

    func keepPairing(of device: Device, for member: ID<Member>) {
        platform.setSecret(.deviceID, to: device.id.description)
        platform.setSecret(.deviceToken, to: device.token)
        platform.setSecret(.deviceMember, to: member.description)
        pairedMember = member
    }

    func forgetPairing() {
        for name in [SecretName.deviceID, .deviceToken, .deviceMember] { platform.setSecret(name, to: nil) }
        pairedMember = nil
    }
}
