import CollettaModels
import SwiftUI

/// The screen of a place, with its model.
struct PlaceView: View {
    let place: Place

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .pot(let id): Keep(PotModel(app, id: id)) { PotView(model: $0) }
        case .comments(let id): Keep(CommentsModel(app, pot: id)) { CommentsView(model: $0) }
        case .give(let id): Keep(GiveModel(app, pot: id)) { GiveView(model: $0) }
        case .editPot(let id): Keep(PotEditorModel(app, editing: id)) { PotEditorView(model: $0) }
        case .newPot(let kind): Keep(PotEditorModel(app, kind: kind)) { PotEditorView(model: $0) }
        case .gift(let id): Keep(GiftModel(app, id: id)) { GiftView(model: $0) }
        case .myGifts: Keep(MyGiftsModel(app)) { MyGiftsView(model: $0) }
        case .profile(let username): Keep(ProfileModel(app, username: username)) { ProfileView(model: $0) }
        case .editProfile: Keep(EditProfileModel(app)) { EditProfileView(model: $0) }
        case .friends: Keep(FriendsModel(app)) { FriendsView(model: $0) }
        case .feed: Keep(FeedModel(app)) { FeedView(model: $0) }
        case .inbox: Keep(InboxModel(app)) { InboxView(model: $0) }
        case .transfer: Keep(TransferModel(app)) { TransferView(model: $0) }
        case .topUp: Keep(WalletModel(app)) { TopUpView(model: $0) }
        case .bankAccount: Keep(BankAccountModel(app)) { BankAccountView(model: $0) }
        case .payouts: Keep(PayoutsModel(app)) { PayoutsView(model: $0) }
        case .newPayout(let pot): Keep(NewPayoutModel(app, pot: pot)) { NewPayoutView(model: $0) }
        case .cards: Keep(CardsModel(app)) { CardsView(model: $0) }
        case .newCard: Keep(NewCardModel(app)) { NewCardView(model: $0) }
        case .card(let id): Keep(CardModel(app, id: id)) { CardView(model: $0) }
        case .controls(let id): Keep(ControlsModel(app, card: id)) { ControlsView(model: $0) }
        case .pairing(let link): Keep(PairingModel(app, link: link)) { PairingView(model: $0) }
        case .approvals: Keep(ApprovalsModel(app)) { ApprovalsView(model: $0) }
        case .approval(let id): Keep(ApprovalModel(app, id: id)) { ApprovalView(model: $0) }
        }
    }
}
