import CollettaModels
import SwiftUI

struct SpendingPlaceView: View {
    let place: SpendingPlace

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .transfer: Keep(TransferModel(app)) { TransferView(model: $0) }
        case .topUp: Keep(WalletModel(app)) { TopUpView(model: $0) }
        case .bankAccount: Keep(BankAccountModel(app)) { BankAccountView(model: $0) }
        case .payouts: Keep(PayoutsModel(app)) { PayoutsView(model: $0) }
        case .newPayout(let pot): Keep(NewPayoutModel(app, pot: pot)) { NewPayoutView(model: $0) }
        case .cards: Keep(CardsModel(app)) { CardsView(model: $0) }
        case .newCard: Keep(NewCardModel(app)) { NewCardView(model: $0) }
        case .card(let id): Keep(CardModel(app, id: id)) { CardView(model: $0) }
        case .controls(let id): Keep(ControlsModel(app, card: id)) { ControlsView(model: $0) }
        }
    }
}
