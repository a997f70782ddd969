import CollettaModels
import SwiftUI

struct GivingPlaceView: View {
    let place: GivingPlace

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .pot(let id): Keep(PotModel(app, id: id)) { PotView(model: $0) }
        case .comments(let id): Keep(CommentsModel(app, pot: id)) { CommentsView(model: $0) }
        case .give(let id): Keep(GiveModel(app, pot: id)) { GiveView(model: $0) }
        case .editPot(let id): Keep(PotEditorModel(app, editing: id)) { PotEditorView(model: $0) }
        case .newPot(let kind): Keep(PotEditorModel(app, kind: kind)) { PotEditorView(model: $0) }
        case .gift(let id): Keep(GiftModel(app, id: id)) { GiftView(model: $0) }
        case .myGifts: Keep(MyGiftsModel(app)) { MyGiftsView(model: $0) }
        case .profile(let username): Keep(ProfileModel(app, username: username)) { ProfileView(model: $0) }
        case .friends: Keep(FriendsModel(app)) { FriendsView(model: $0) }
        case .feed: Keep(FeedModel(app)) { FeedView(model: $0) }
        }
    }
}
