import CollettaAPI
import CollettaModels
import SwiftUI

struct PotGiftsView: View {
    @Bindable var model: PotGiftsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedSection(title: app.t("Pledged"), list: model.pledges) { pledge($0) }
            PagedRows(list: model.gifts, empty: empty) { gift($0) }
        }
        .page(app.t("Gifts"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No gifts yet"), symbol: "gift",
            advice: app.t("Gifts are listed here once their money has arrived."))
    }

    private func pledge(_ pledge: Gift) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            GiverRow(gift: pledge)
            RiskyButton(
                app.t("Hide this pledge"), warning: app.t("It no longer shows. Its money still counts if it comes.")
            ) { await model.dismiss(pledge) }
        }
        .buttonStyle(.borderless)
    }

    private func gift(_ gift: Gift) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            GiverRow(gift: gift)
            if model.refunding == gift.id {
                refund
            } else if model.mayRefund(gift) {
                Button(app.t("Refund")) { model.beginRefund(of: gift) }
            }
        }
        .buttonStyle(.borderless)
    }

    @ViewBuilder private var refund: some View {
        Field(app.t("Amount to refund"), $model.refundAmount, kind: .amount, error: model.action.error(in: "amount"))
        HStack(spacing: 24) {
            RiskyButton(app.t("Refund this gift"), warning: app.t("This cannot be undone.")) { await model.refund() }
            Button(app.t("Cancel")) { model.cancelRefund() }
        }
    }
}
