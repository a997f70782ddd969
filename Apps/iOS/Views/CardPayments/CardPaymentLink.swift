import CollettaAPI
import CollettaModels
import SwiftUI

struct CardPaymentLink: View {
    let payment: CardAuthorization

    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationLink(value: Place.spending(.cardPayment(payment.id))) {
            MoneyRow(title: payment.merchant.name ?? app.t("A merchant"), details: details, amount: payment.amount)
        }
    }

    private var details: [String?] {
        let holder = payment.holder?.id == app.me?.id ? nil : payment.holder?.name
        let state = payment.decline?.explanation ?? app.t.name(of: payment.state)
        return [
            app.t.moment(payment.createdAt), payment.cardLabel, holder, state, app.t.receiptState(of: payment),
            payment.note,
        ]
    }
}
