import CollettaAPI
import CollettaModels
import SwiftUI

struct WishListView: View {
    let model: WishListModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.list, retry: model.load) { list in
                Section { header(list).bareRow() }
                if list.wishes.isEmpty { HintView(hint: Hint(title: app.t("No wishes yet"), symbol: "sparkles")) }
                ForEach(list.wishes, id: \.id) { section(of: $0) }
                if let link = model.link {
                    Section { PlaceLink(app.t("Make a wish"), symbol: "plus", to: .giving(.newWishOnList(list.id))) }
                    ShareLinkSection(link: link, audience: audience) { await model.voidLink() }
                }
            }
        }
        .page(model.list.value?.title ?? "")
        .reporting(model.action)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                if model.isHost, let list = model.list.value {
                    Button(app.t("Edit")) { app.show(.giving(.editWishList(list.id))) }
                }
            }
        }
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var audience: String {
        app.t(
            "Anyone with this link can see the list and all its wishes. Friends see those that are for friends, and each wish has a link of its own too. You do not see who brings what."
        )
    }

    private func header(_ list: WishList) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            HStack(spacing: -10) {
                Avatar(name: list.owner.name, photo: list.owner.photo)
                if let partner = list.partner { Avatar(name: partner.name, photo: partner.photo) }
            }
            Text(list.title).heading()
            Text(app.t.hosts(of: list))
            if let day = list.day { Text(app.t.day(day)) }
        }
        .cardFace(Palette.campaignCard)
    }

    private func section(of wish: Pot) -> some View {
        Section {
            if !wish.pictures.isEmpty { Cover(pot: wish).bareRow() }
            PotLink(pot: wish)
            if !model.isHost, wish.takesGifts {
                PlaceLink(app.t("Chip in"), symbol: "gift", to: .giving(.give(wish.id)))
                ReservationBox(model: model.reservations, wish: wish)
            }
        }
    }
}
