import CollettaAPI
import CollettaModels
import SwiftUI

struct MyGiftsView: View {
    let model: MyGiftsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if model.isEmpty { HintView(hint: empty) }
            if model.guestGifts.phase != .empty { guestGifts }
            PagedSection(title: app.t("Gifts"), list: model.gifts) { link(to: $0) }
            PagedSection(title: app.t("Donation receipts"), list: model.donationReceipts) { link(to: $0) }
            ForEach(model.receiptYears, id: \.self) { year in
                PlaceLink(
                    app.t("Receipt for \(String(year))"), symbol: "doc.text", to: .giving(.yearlyReceipt(year: year)))
            }
        }
        .page(app.t("My gifts"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No gifts yet"), symbol: "gift", advice: app.t("What you give is listed here, with receipts."),
            next: (app.t("Browse campaigns"), .giving(.campaigns)))
    }

    private var guestGifts: some View {
        ResourceView(model.guestGifts) { gifts in
            Section(app.t("Given as a guest")) {
                ForEach(gifts, id: \.id) { link(to: $0) }
                RiskyButton(
                    app.t("Remove them from this device"),
                    warning: app.t("The gifts stay, but only their private links still open them.")
                ) { model.forgetGuestGifts() }
            }
        }
    }

    private func link(to gift: Gift) -> some View {
        NavigationLink(value: Place.giving(.gift(gift.id))) {
            MoneyRow(
                title: app.t.title(of: gift.pot),
                details: [app.t.date(gift.paidAt ?? gift.createdAt), app.t.state(of: gift)], amount: gift.amount)
        }
    }

    private func link(to receipt: DonationReceipt) -> some View {
        NavigationLink(value: Place.giving(.donationReceipt(receipt.id))) {
            MoneyRow(
                title: app.t("Donation receipt \(receipt.number)"),
                details: [app.t.day(receipt.issuedOn), state(of: receipt)], amount: receipt.total)
        }
        .disabled(!receipt.isReady)
    }

    private func state(of receipt: DonationReceipt) -> String? {
        switch receipt.state {
        case .valid: nil
        case .replaced: app.t("Replaced")
        case .void: app.t("Void")
        }
    }
}
