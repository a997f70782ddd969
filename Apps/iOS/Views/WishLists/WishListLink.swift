import CollettaAPI
import CollettaModels
import SwiftUI

struct WishListLink: View {
    let list: WishListLabel

    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationLink(value: Place.giving(.wishList(list.id))) {
            VStack(alignment: .leading, spacing: 2) {
                Label(list.title, systemImage: "list.star")
                if let day = list.day { Text(app.t.day(day)).aside() }
            }
        }
    }
}
