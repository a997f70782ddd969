import CollettaAPI
import CollettaModels
import SwiftUI

struct PotView: View {
    let model: PotModel

    @Environment(AppModel.self) private var app
    @Environment(\.horizontalSizeClass) private var sizeClass

    var body: some View {
        HStack(alignment: .top, spacing: 0) {
            List {
                ResourceView(model.pot, retry: model.load) { pot in
                    story(pot)
                    activity
                    comments(pot)
                    if model.mayManage { management(pot) }
                }
            }
            .refreshable { await model.load() }
            if isWide, let pot = model.pot.value { givingBox(pot) }
        }
        .page(model.pot.value?.title ?? "")
        .reporting(model.action)
        .safeAreaInset(edge: .bottom) {
            if !isWide, let pot = model.pot.value, pot.takesGifts {
                giveButton(pot).padding().background(Palette.paper)
            }
        }
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) { bookmark }
            ToolbarItem(placement: .topBarTrailing) {
                if let link = model.link { ShareLink(app.t("Share"), item: link) }
            }
        }
        .task { await model.load() }
    }

    private var isWide: Bool { sizeClass == .regular }

    private var bookmark: some View {
        let isSaved = model.pot.value?.isBookmarked == true
        return Button(
            isSaved ? app.t("Unsave") : app.t("Save for later"), systemImage: isSaved ? "bookmark.fill" : "bookmark"
        ) {
            Task { await model.toggleBookmark() }
        }
    }

    private func giveButton(_ pot: Pot) -> some View {
        PrimaryButton(app.t("Give")) { app.show(.giving(.give(pot.id))) }
    }

    private func givingBox(_ pot: Pot) -> some View {
        VStack(spacing: 16) {
            PotSummary(pot: pot)
            if pot.takesGifts { giveButton(pot) }
        }
        .padding()
        .background(Palette.surface)
        .rounded()
        .frame(width: 280)
        .padding()
    }

    @ViewBuilder private func story(_ pot: Pot) -> some View {
        Section { gallery(pot).bareRow() }
        Section {
            if !isWide { PotSummary(pot: pot) }
            notes(pot)
            if !pot.description.isEmpty { Text(pot.description).textSelection(.enabled) }
            if let shop = pot.shopLink.flatMap({ URL(string: $0) }) {
                Link(app.t("See it in the shop"), destination: shop)
            }
            if let organisation = pot.organisation {
                LabeledContent(app.t("Organisation"), value: organisation.name)
            } else {
                PersonLink(person: pot.owner)
            }
        }
    }

    @ViewBuilder private func gallery(_ pot: Pot) -> some View {
        if pot.pictures.isEmpty {
            Cover(pot: pot)
        } else {
            TabView {
                ForEach(pot.pictures, id: \.self) { RemotePicture(id: $0, size: .large) }
            }
            .tabViewStyle(.page)
            .frame(height: isWide ? 320 : 220)
        }
    }

    @ViewBuilder private func notes(_ pot: Pot) -> some View {
        if pot.isTakenDown { Note(app.t("Taken down"), tone: .danger) }
        if let warning = pot.warning { Note(warning, tone: .warning) }
        if let person = pot.surpriseFor {
            Note(
                pot.isSecret
                    ? app.t("Shh! This is a surprise for \(person.name).") : app.t("A surprise for \(person.name)."))
        }
        if pot.allOrNothing, pot.takesGifts, pot.state == .open, let deadline = pot.deadline {
            Note(
                app.t("All or nothing: unless the goal is reached by \(app.t.date(deadline)), every gift is refunded."))
        }
        if pot.state == .unfulfilled { Note(app.t("The goal was not reached, so every gift was refunded.")) }
    }

    @ViewBuilder private var activity: some View {
        PagedSection(title: app.t("Updates"), list: model.updates) { update in
            VStack(alignment: .leading, spacing: 2) {
                Text(app.t.date(update.createdAt)).aside()
                Text(update.text)
            }
        }
        if let figures = model.statistics.value, figures.gifts > 0 {
            Section(app.t("Statistics")) {
                if figures.history.count > 1 { TrendChart(history: figures.history, t: app.t) }
                LabeledContent(app.t("Average gift"), value: app.t.money(figures.average))
                LabeledContent(app.t("Largest gift"), value: app.t.money(figures.largest))
                if let balance = figures.balance { LabeledContent(app.t("Still in it"), value: app.t.money(balance)) }
            }
        }
        PagedSection(title: app.t("Gifts"), list: model.gifts) { gift in
            MoneyRow(
                title: gift.giver?.name ?? gift.name ?? app.t("Anonymous"),
                details: [app.t.date(gift.paidAt ?? gift.createdAt), gift.message], amount: gift.amount)
        }
        PagedSection(title: app.t("Where the money went"), list: model.spending) { spent in
            MoneyRow(
                title: spent.purpose ?? app.t("Payout"), details: [app.t.day(spent.day), spent.payee],
                amount: spent.amount)
        }
    }

    private func comments(_ pot: Pot) -> some View {
        Section(app.t("Comments")) {
            ForEach(model.comments.comments.items.prefix(3), id: \.id) { CommentRow(comment: $0) }
            PlaceLink(app.t("All comments"), symbol: "bubble.left", to: .giving(.comments(pot.id)))
        }
    }

    private func management(_ pot: Pot) -> some View {
        Section(app.t("Manage")) {
            PlaceLink(app.t("Edit"), symbol: "pencil", to: .giving(.editPot(pot.id)))
            if model.maySpend {
                PlaceLink(app.t("Ask for a payout"), symbol: "banknote", to: .spending(.newPayout(pot.id)))
            }
            if pot.isSecret { AsyncButton(app.t("Reveal the surprise now")) { await model.reveal() } }
            if pot.state == .open {
                RiskyButton(
                    pot.allOrNothing ? app.t("Close and refund") : app.t("Close it"),
                    warning: app.t("This cannot be changed later.")
                ) { await model.close() }
            }
            RiskyButton(app.t("Delete and refund"), warning: app.t("This cannot be changed later.")) {
                await model.delete()
            }
        }
    }
}
