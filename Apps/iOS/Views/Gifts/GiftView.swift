import CollettaAPI
import CollettaModels
import SwiftUI

struct GiftView: View {
    let model: GiftModel

    @Environment(AppModel.self) private var app
    @Environment(\.scenePhase) private var scenePhase

    var body: some View {
        List {
            if model.needsSignIn {
                PlaceLink(app.t("Sign in"), symbol: "person", to: .account(.signIn))
            } else {
                ResourceView(model.gift, retry: model.load) { sections($0) }
            }
        }
        .page(app.t("Your gift"))
        .reporting(model.action)
        .task(id: scenePhase) { if scenePhase == .active { await model.follow() } }
        .refreshable { await model.load() }
    }

    @ViewBuilder private func sections(_ gift: Gift) -> some View {
        Section {
            outcome(gift)
            refund(gift)
        }
        if !model.instructions.isEmpty {
            Section {
                SandboxNote()
                PaymentDetails(qrText: model.qrText, instructions: model.instructions)
            }
        }
        Section {
            paying(gift)
            monthly(gift)
            steps(gift)
        }
        if let sum = gift.repeated {
            PagedSection(title: app.t("A further \(sum) has arrived for this gift."), list: model.furtherPayments) {
                GiverRow(gift: $0)
            }
        }
        if let link = model.privateLink { guestParts(gift, link: link) }
    }

    @ViewBuilder private func outcome(_ gift: Gift) -> some View {
        switch gift.state {
        case .pending:
            Text(request(gift)).heading()
            Note(waiting(gift))
        case .paid: result(app.t("Thank you"), app.t("You gave \(gift.unrefunded)."), symbol: "heart.fill")
        case .refunded:
            result(
                app.t("Your gift was refunded"), app.t("\(gift.amount) goes back to you."), symbol: "arrow.uturn.left")
        case .cancelled: result(app.t("This gift was cancelled"), app.t("There is nothing to pay."), symbol: "xmark")
        case .failed:
            result(
                app.t("The payment did not arrive"), app.t("If you did pay, it still counts once it gets here."),
                symbol: "exclamationmark.triangle")
        }
    }

    private func result(_ title: String, _ words: String, symbol: String) -> some View {
        HintView(hint: Hint(title: title, symbol: symbol, advice: words))
    }

    private func request(_ gift: Gift) -> String {
        if model.isProcessing { return app.t("Thank you") }
        if gift.method == .card { return app.t("Give \(gift.amount) by card") }
        if gift.method == .bank, gift.bank == nil { return app.t("This has ended, and takes no more gifts.") }
        if gift.isStandingOrder == true { return app.t("Thank you. Now set up \(gift.amount) a month") }
        return app.t("Thank you. Now send \(gift.amount)")
    }

    private func waiting(_ gift: Gift) -> String {
        if model.isProcessing {
            return app.t("Your payment of \(gift.amount) is on its way. It can take up to three weeks to arrive.")
        }
        if let bitcoin = gift.bitcoin, let seen = bitcoin.confirmations {
            return app.t("Your payment has been seen. Confirmations: \(seen) of \(bitcoin.requiredConfirmations).")
        }
        guard gift.method == .bank else { return app.t("If you have paid, it shows here in a moment.") }
        guard gift.bank == nil else {
            return app.t("It shows here once the bank statement is in, which can take a few days.")
        }
        return app.t(
            "Do not send anything now. A transfer that was made in time still counts, and a late one is returned.")
    }

    @ViewBuilder private func refund(_ gift: Gift) -> some View {
        if gift.state == .paid, gift.refunded.minor > 0 { Note(app.t("\(gift.refunded) refunded")) }
        if let owed = gift.refundOwed {
            Note(app.t("\(owed) is still to be sent back to you by the people who run this site."), tone: .warning)
        }
        if let place = model.refundPlace {
            PlaceLink(app.t("Name a bank account for it"), symbol: "building.columns", to: .giving(place))
        }
    }

    @ViewBuilder private func paying(_ gift: Gift) -> some View {
        if model.isPending, let fee = gift.card?.fee { Note(app.t("A further \(fee) covers the card fee.")) }
        if model.isPlay {
            AsyncButton(app.t("Pay with play money")) { await model.payWithPlayMoney() }
        } else if let checkout = model.checkoutLink {
            Link(app.t("Continue to the payment"), destination: checkout)
        } else if model.isPending, let bitcoin = gift.bitcoin, let link = URL(string: bitcoin.uri) {
            Link(app.t("Open in a wallet"), destination: link)
        }
    }

    @ViewBuilder private func monthly(_ gift: Gift) -> some View {
        if gift.card?.monthly == .stopped {
            Note(app.t("This monthly gift has stopped."))
        } else if gift.card?.monthly == .active, !model.isPending {
            Note(app.t("You give \(gift.amount) every month"))
            RiskyButton(app.t("Stop giving monthly"), warning: app.t("This cannot be undone.")) {
                await model.stopMonthly()
            }
        } else if gift.standingOrder != nil {
            Note(app.t("Each month's transfer is listed here. To stop, end the standing order in your bank."))
        } else if gift.isStandingOrder == true, gift.state == .paid {
            Note(app.t("It takes no more gifts. Please end the standing order in your bank."), tone: .warning)
        }
    }

    @ViewBuilder private func steps(_ gift: Gift) -> some View {
        if let title = gift.pot.title { PlaceLink(title, symbol: "heart", to: .giving(.pot(gift.pot.id))) }
        if model.mayCancel {
            RiskyButton(
                app.t("Cancel the pledge"), warning: app.t("If you have already sent the money, it will still count.")
            ) { await model.cancel() }
        }
    }

    private func guestParts(_ gift: Gift, link: URL) -> some View {
        Section {
            ShareLink(app.t("Keep this private link"), item: link)
            if gift.getsUpdates != nil { Toggle(app.t("Updates by e-mail"), isOn: getsUpdates) }
        } footer: {
            Text(app.t("This device keeps it under “My gifts”. Anywhere else, only the link opens your gift."))
        }
    }

    private var getsUpdates: Binding<Bool> {
        Binding(
            get: { model.gift.value?.getsUpdates == true },
            set: { isOn in Task { await model.setUpdates(isOn: isOn) } })
    }
}
