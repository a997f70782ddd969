import CollettaAPI
import CollettaModels
import SwiftUI

struct GiftView: View {
    let model: GiftModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.gift) { gift in
                Section { outcome(gift) }
                if !model.instructions.isEmpty {
                    Section { PaymentDetails(qrText: model.qrText, instructions: model.instructions) }
                }
                Section { steps(gift) }
            }
        }
        .page(app.t("Your gift"))
        .reporting(model.action)
        .task { await model.follow() }
        .refreshable { await model.gift.load() }
    }

    @ViewBuilder private func outcome(_ gift: Gift) -> some View {
        switch gift.state {
        case .pending:
            Text(app.t("Thank you. Now send \(gift.amount)")).heading()
            waiting(gift)
        case .paid: result(app.t("Thank you"), app.t("You gave \(gift.amount)."), symbol: "heart.fill")
        case .refunded:
            result(
                app.t("Your gift was refunded"), app.t("\(gift.amount) goes back to you."), symbol: "arrow.uturn.left")
        case .cancelled: result(app.t("This gift was cancelled"), app.t("There is nothing to pay."), symbol: "xmark")
        case .failed:
            result(
                app.t("The payment did not arrive"), app.t("If you did pay, it still counts once it gets here."),
                symbol: "exclamationmark.triangle")
        }
        if gift.state == .paid, gift.refunded.minor > 0 { Note(app.t("\(gift.refunded) refunded")) }
    }

    private func result(_ title: String, _ words: String, symbol: String) -> some View {
        HintView(hint: Hint(title: title, symbol: symbol, advice: words))
    }

    @ViewBuilder private func waiting(_ gift: Gift) -> some View {
        if gift.method == .bank {
            Note(app.t("It shows here once the bank statement is in, which can take a few days."))
        } else if let bitcoin = gift.bitcoin, let seen = bitcoin.confirmations {
            Note(app.t("Your payment has been seen. Confirmations: \(seen) of \(bitcoin.requiredConfirmations)."))
        } else {
            Note(app.t("If you have paid, it shows here in a moment."))
        }
    }

    @ViewBuilder private func steps(_ gift: Gift) -> some View {
        if model.isPlay {
            AsyncButton(app.t("Pay with play money")) { await model.payWithPlayMoney() }
        } else if model.isPending, let bitcoin = gift.bitcoin, let link = URL(string: bitcoin.uri) {
            Link(app.t("Open in a wallet"), destination: link)
        }
        if let title = gift.pot.title { PlaceLink(title, symbol: "heart", to: .giving(.pot(gift.pot.id))) }
        if model.mayCancel {
            RiskyButton(
                app.t("Cancel the pledge"), warning: app.t("If you have already sent the money, it will still count.")
            ) { await model.cancel() }
        }
    }
}

struct MyGiftsView: View {
    let model: MyGiftsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedRows(list: model.gifts, empty: Hint(title: app.t("No gifts yet"), symbol: "gift")) { gift in
                NavigationLink(value: Place.giving(.gift(gift.id))) {
                    MoneyRow(
                        title: gift.pot.title ?? app.t("Something that is gone"),
                        details: [app.t.date(gift.paidAt ?? gift.createdAt), app.t.state(of: gift)], amount: gift.amount
                    )
                }
            }
        }
        .page(app.t("My gifts"))
        .task { await model.gifts.load() }
        .refreshable { await model.gifts.load() }
    }
}
