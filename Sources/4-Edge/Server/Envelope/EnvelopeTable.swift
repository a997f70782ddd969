import CollettaAPI
import Kernel

/// One `srv` and `op` of the JSON envelope, and the operation that it stands for.
struct EnvelopeCall: Sendable {
    let service: String
    let name: String
    let operation: any Runnable.Type
    /// The envelope's names for the operation's fields, where they differ.
    var aliases: [String: String] = [:]
    /// Where the envelope's reply is not the operation's whole output: its names for the fields that it keeps.
    var reply: [String: String]?

    static let all: [EnvelopeCall] =
        signIn + approving + calls("cardinfo", cards + payments) + calls("control", controls) + calls("alert", alerts)
        + calls("virtualcard", cards)
        + calls("smeprofiling", cards + payments + controls.dropFirst() + alerts + organisations)

    private static let signIn: [EnvelopeCall] = {
        let pins = ["pin": "private:pwd", "newPIN": "private:npwd", "pinAgain": "private:vpwd"]
        return [
            Self(service: "register", name: "registerUser", operation: RequestAppCode.self),
            Self(
                service: "register", name: "activateUser", operation: ActivateApp.self,
                aliases: pins.filter { $0.key != "newPIN" }),
            Self(
                service: "register", name: "login", operation: SignInWithPIN.self, aliases: ["pin": "private:pwd"],
                reply: ["token": "sid"]),
            Self(service: "register", name: "enableFingerprint", operation: EnableFingerprint.self),
            Self(
                service: "register", name: "loginFingerprint", operation: SignInWithFingerprint.self,
                aliases: ["token": "private:token"], reply: ["token": "sid"]),
            Self(service: "register", name: "logout", operation: SignOut.self),
            Self(service: "register", name: "changePwd", operation: ChangePIN.self, aliases: pins),
            Self(service: "COMMON", name: "changePwd", operation: ChangePIN.self, aliases: pins),
            Self(service: "COMMON", name: "checkSession", operation: GetMe.self),
            Self(service: "COMMON", name: "getApproval", operation: GetApproval.self),
        ]
    }()

    private static let approving: [EnvelopeCall] =
        calls("COMMON", [ValidatePairing.self, ConfirmApproval.self], aliases: ["code": "private:code"])
        + calls("COMMON", [GetPairingOffer.self, PairDevice.self], aliases: ["token": "private:token"])
        + calls("COMMON", [StartPairing.self, GetPairing.self, RenewPairing.self, ListDevices.self, RemoveDevice.self])
        + calls(
            "COMMON",
            [
                ListPendingApprovals.self, DecideApproval.self, RemindOfApproval.self, WithdrawApproval.self,
                RenewApproval.self,
            ])

    private static let cards: [any Runnable.Type] = [
        CreateCard.self, GetCard.self, ListCards.self, SetCardState.self, RemoveCard.self,
    ]
    private static let payments: [any Runnable.Type] = [ListCardAuthorizations.self, GetCardStatistics.self]
    private static let controls: [any Runnable.Type] = [GetCard.self, SetCardControls.self, TryCardControls.self]
    private static let alerts: [any Runnable.Type] = [
        GetCardAlerts.self, SetCardAlerts.self, ListNotifications.self, ReadNotification.self,
    ]
    private static let organisations: [any Runnable.Type] = [
        CreateOrganisation.self, ListOrganisations.self, GetOrganisation.self, InviteToOrganisation.self,
        JoinOrganisation.self,
        SetOrganisationOwner.self, RemoveFromOrganisation.self, CreateGroup.self, UpdateGroup.self, DeleteGroup.self,
        AssignCard.self,
        GetOrganisationControls.self, SetOrganisationControls.self, SetJointRule.self, RemoveJointRule.self,
        ListProposals.self,
        AgreeToProposal.self, RejectProposal.self,
    ]

    /// Each goes by its own name, with a small first letter.
    private static func calls(_ service: String, _ operations: [any Runnable.Type], aliases: [String: String] = [:])
        -> [EnvelopeCall]
    {
        operations.map {
            Self(
                service: service, name: $0.operationName.prefix(1).lowercased() + $0.operationName.dropFirst(),
                operation: $0, aliases: aliases)
        }
    }
}
