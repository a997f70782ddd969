import CollettaModels
import SwiftUI

struct AccountPlaceView: View {
    let place: AccountPlace

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .signIn: Keep(WelcomeModel(app)) { WelcomeView(model: $0) }
        case .signUp(let invitation):
            Keep(WelcomeModel(app, isSigningUp: true, invitation: invitation)) { WelcomeView(model: $0) }
        case .askToJoin(let token): Keep(AskToJoinModel(app, token: token)) { AskToJoinView(model: $0) }
        case .joinRequest: Keep(JoinRequestModel(app)) { JoinRequestView(model: $0) }
        case .resetPassword(let token): Keep(ResetPasswordModel(app, token: token)) { ResetPasswordView(model: $0) }
        case .verifyEmail(let token): Keep(VerifyEmailModel(app, token: token)) { VerifyEmailView(model: $0) }
        case .about: Keep(AboutModel(app)) { AboutView(model: $0) }
        case .editProfile: Keep(EditProfileModel(app)) { EditProfileView(model: $0) }
        case .inbox: Keep(InboxModel(app)) { InboxView(model: $0) }
        case .deliverySettings: Keep(DeliveryModel(app)) { DeliveryView(model: $0) }
        case .security: Keep(EmailModel(app)) { SecurityView(model: $0) }
        case .changeEmail: Keep(EmailModel(app)) { EmailView(model: $0) }
        case .changePassword: Keep(PasswordModel(app)) { PasswordView(model: $0) }
        case .sessions: Keep(SessionsModel(app)) { SessionsView(model: $0) }
        case .identities: Keep(IdentitiesModel(app)) { IdentitiesView(model: $0) }
        case .apps: Keep(AppsModel(app)) { AppsView(model: $0) }
        case .pin: Keep(PINModel(app)) { PINView(model: $0) }
        case .myData: Keep(MyDataModel(app)) { MyDataView(model: $0) }
        case .protection: Keep(ProtectionModel(app)) { ProtectionView(model: $0) }
        case .gridCard: Keep(GridCardModel(app)) { GridCardView(model: $0) }
        case .trustedPayees: Keep(TrustedPayeesModel(app)) { TrustedPayeesView(model: $0) }
        case .pairing(let link): Keep(PairingModel(app, link: link)) { PairingView(model: $0) }
        case .pairAnother: Keep(PairAnotherModel(app)) { PairAnotherView(model: $0) }
        case .approvals: Keep(ApprovalsModel(app)) { ApprovalsView(model: $0) }
        case .approval(let id): Keep(ApprovalModel(app, id: id)) { ApprovalView(model: $0) }
        }
    }
}
