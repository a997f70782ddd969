import CollettaModels
import SwiftUI

struct AccountPlaceView: View {
    let place: AccountPlace

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .editProfile: Keep(EditProfileModel(app)) { EditProfileView(model: $0) }
        case .inbox: Keep(InboxModel(app)) { InboxView(model: $0) }
        case .pairing(let link): Keep(PairingModel(app, link: link)) { PairingView(model: $0) }
        case .approvals: Keep(ApprovalsModel(app)) { ApprovalsView(model: $0) }
        case .approval(let id): Keep(ApprovalModel(app, id: id)) { ApprovalView(model: $0) }
        }
    }
}
