import CollettaAPI
import CollettaModels
import SwiftUI

/// One of an organisation's own screens, with its model.
struct OrganisationPartView: View {
    let id: ID<Organisation>
    let part: OrganisationPart

    @Environment(AppModel.self) private var app

    var body: some View {
        switch part {
        case .overview: Keep(OrganisationModel(app, id: id)) { OrganisationView(model: $0) }
        case .settings: Keep(OrganisationSettingsModel(app, id: id)) { OrganisationSettingsView(model: $0) }
        case .members: Keep(OrganisationMembersModel(app, id: id)) { OrganisationMembersView(model: $0) }
        case .invite: Keep(OrganisationInviteModel(app, into: id)) { OrganisationInviteView(model: $0) }
        case .member(let username):
            Keep(OrganisationMemberModel(app, username: username, of: id)) { OrganisationMemberView(model: $0) }
        case .group(let group): Keep(CardGroupModel(app, id: group, in: id)) { CardGroupView(model: $0) }
        case .editGroup(let group):
            Keep(CardGroupEditorModel(app, id: group, in: id)) { CardGroupEditorView(model: $0) }

        case .wallet: Keep(WalletModel(app, of: id)) { WalletView(model: $0) }
        case .topUp: Keep(WalletModel(app, of: id)) { TopUpView(model: $0) }
        case .deposit: Keep(DepositModel(app, into: id)) { DepositView(model: $0) }
        case .bankAccount: Keep(BankAccountModel(app, of: id)) { BankAccountView(model: $0) }
        case .payouts: Keep(PayoutsModel(app, of: id)) { PayoutsView(model: $0) }
        case .newPayout: Keep(NewPayoutModel(app, pot: nil, organisation: id)) { NewPayoutView(model: $0) }

        case .claims: Keep(ClaimsModel(app, of: id)) { ClaimsView(model: $0) }
        case .newClaim: Keep(ClaimEditorModel(app, organisation: id)) { ClaimEditorView(model: $0) }
        case .mileageRate: Keep(MileageRateModel(app, of: id)) { MileageRateView(model: $0) }
        }
    }
}
