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
                    if let celebration = model.celebration { congratulation(celebration) }
                    story(pot)
                    activity(pot)
                    comments(pot)
                    statistics
                    if model.mayClaim {
                        PlaceLink(app.t("Claim an expense"), symbol: "camera", to: .spending(.newClaim(pot.id)))
                    }
                    if !model.isOwn { reportLink(pot) }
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
            ToolbarItem(placement: .topBarTrailing) {
                if model.isOwn, let pot = model.pot.value {
                    Button(app.t("Manage")) { app.show(.giving(.managePot(pot.id))) }
                } else if app.me != nil {
                    bookmark
                }
            }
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

    private func congratulation(_ celebration: Celebration) -> some View {
        Section {
            CelebrationCard(celebration: celebration).bareRow()
            if celebration.mayThank {
                PlaceLink(app.t("Say thanks"), symbol: "heart", to: .giving(.thanks(celebration.pot)))
            }
            PlaceLink(app.t("See who gave"), symbol: "party.popper", to: .giving(.celebration(celebration.pot)))
        }
    }

    @ViewBuilder private func story(_ pot: Pot) -> some View {
        Section { gallery(pot).bareRow() }
        Section {
            if !isWide { PotSummary(pot: pot) }
            if let rest = app.t.toGo(for: pot) { Text(rest).font(.headline).monospacedDigit() }
            notes(pot)
            ReservationBox(model: model.reservations, wish: pot)
            if !pot.description.isEmpty { StoryText(text: pot.description, isPlain: pot.isPlainText) }
            if let list = pot.list { WishListLink(list: list) }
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
        if pot.surpriseFor != nil {
            let whom = app.t.recipients(of: pot)
            Note(pot.isSecret ? app.t("Shh! This is a surprise for \(whom).") : app.t("A surprise for \(whom)."))
        }
        if let pledged = app.t.pledged(to: pot) {
            Note(app.t("\(pledged) by bank transfer. It counts once it arrives."))
        }
        if pot.allOrNothing, pot.takesGifts, pot.state == .open, let deadline = pot.deadline {
            Note(
                app.t("All or nothing: unless the goal is reached by \(app.t.date(deadline)), every gift is refunded."))
        }
        if pot.state == .unfulfilled { Note(app.t("The goal was not reached, so every gift was refunded.")) }
    }

    @ViewBuilder private func activity(_ pot: Pot) -> some View {
        if !model.updates.items.isEmpty {
            Section(app.t("Updates")) {
                ForEach(model.updates.items.prefix(3), id: \.id) { UpdateRow(update: $0) }
                PlaceLink(app.t("All updates"), symbol: "newspaper", to: .giving(.updates(pot.id)))
            }
        }
        PagedSection(title: app.t("Gifts"), list: model.gifts) { GiverRow(gift: $0) }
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

    @ViewBuilder private var statistics: some View {
        if let figures = model.statistics.value, figures.gifts > 0 {
            Section(app.t("Statistics")) {
                if figures.history.count > 1 { TrendChart(history: figures.history, t: app.t) }
                LabeledContent(app.t("Average gift"), value: app.t.money(figures.average))
                LabeledContent(app.t("Largest gift"), value: app.t.money(figures.largest))
                if let balance = figures.balance { LabeledContent(app.t("Still in it"), value: app.t.money(balance)) }
            }
        }
    }

    private func reportLink(_ pot: Pot) -> some View {
        Section {
            PlaceLink(
                pot.kind == .wish ? app.t("Report this wish") : app.t("Report this campaign"), symbol: "flag",
                to: .giving(.report(pot.id)))
        }
    }
}
