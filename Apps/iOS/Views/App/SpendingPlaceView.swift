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
        case .payout(let id): Keep(PayoutModel(app, id: id)) { PayoutView(model: $0) }

        case .cards(let cards): Keep(CardsModel(app, of: cards)) { CardsView(model: $0) }
        case .newCard(let cards): Keep(NewCardModel(app, among: cards)) { NewCardView(model: $0) }
        case .card(let id): Keep(CardModel(app, id: id)) { CardView(model: $0) }
        case .assignCard(let id): Keep(CardAssignmentModel(app, card: id)) { CardAssignmentView(model: $0) }
        case .cardholder: Keep(CardholderModel(app)) { CardholderView(model: $0) }
        case .controls(let cards): Keep(ControlsModel(app, on: cards)) { ControlsView(model: $0) }
        case .controlRule(let rule, let cards, let role): ControlRuleView(rule: rule, cards: cards, role: role)
        case .alerts(let cards): Keep(CardAlertsModel(app, for: cards)) { CardAlertsView(model: $0) }
        case .cardPayments(let cards): Keep(CardPaymentsModel(app, of: cards)) { CardPaymentsView(model: $0) }
        case .cardPayment(let id): Keep(CardPaymentModel(app, id: id)) { CardPaymentView(model: $0) }
        case .missingReceipts(let cards): Keep(MissingReceiptsModel(app, of: cards)) { MissingReceiptsView(model: $0) }
        case .tillReceipt(let id): Keep(TillReceiptModel(app, id: id)) { TillReceiptView(model: $0) }
        case .terminal(let id): Keep(TerminalModel(app, card: id)) { TerminalView(model: $0) }

        case .claims: Keep(ClaimsModel(app)) { ClaimsView(model: $0) }
        case .newClaim(let pot): Keep(ClaimEditorModel(app, pot: pot)) { ClaimEditorView(model: $0) }
        case .claim(let id): Keep(ClaimModel(app, id: id)) { ClaimView(model: $0) }
        case .editClaim(let id): Keep(ClaimEditorModel(app, editing: id)) { ClaimEditorView(model: $0) }

        case .organisations: Keep(OrganisationsModel(app)) { OrganisationsView(model: $0) }
        case .newOrganisation: Keep(NewOrganisationModel(app)) { NewOrganisationView(model: $0) }
        case .organisation(let id, let part): OrganisationPartView(id: id, part: part)
        case .proposal(let id): Keep(ProposalModel(app, id: id)) { ProposalView(model: $0) }
        case .joinOrganisation(let token):
            Keep(JoinOrganisationModel(app, token: token)) { JoinOrganisationView(model: $0) }
        case .stayOwner(let token): Keep(StayOwnerModel(app, token: token)) { StayOwnerView(model: $0) }
        }
    }
}
