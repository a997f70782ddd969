import CollettaModels
import SwiftUI

struct GivingPlaceView: View {
    let place: GivingPlace

    @Environment(AppModel.self) private var app

    var body: some View {
        switch place {
        case .campaigns: Keep(HomeModel(app)) { HomeView(model: $0) }
        case .myCampaigns: Keep(MyCampaignsModel(app)) { MyCampaignsView(model: $0) }
        case .pot(let id): Keep(PotModel(app, id: id)) { PotView(model: $0) }
        case .comments(let id): Keep(CommentsModel(app, pot: id)) { CommentsView(model: $0) }
        case .updates(let id): Keep(UpdatesModel(app, pot: id)) { UpdatesView(model: $0) }
        case .thanks(let id): Keep(ThanksModel(app, pot: id)) { ThanksView(model: $0) }
        case .celebration(let id): Keep(CelebrationModel(app, pot: id)) { CelebrationView(model: $0) }
        case .report(let id, let comment): Keep(ReportModel(app, pot: id, comment: comment)) { ReportView(model: $0) }
        case .managePot(let id): Keep(ManagePotModel(app, id: id)) { ManagePotView(model: $0) }
        case .sharePot(let id): Keep(SharePotModel(app, pot: id)) { SharePotView(model: $0) }
        case .potGifts(let id): Keep(PotGiftsModel(app, pot: id)) { PotGiftsView(model: $0) }
        case .potMoney(let id): Keep(PotMoneyModel(app, pot: id)) { PotMoneyView(model: $0) }
        case .handOver(let id): Keep(HandOverModel(app, pot: id)) { HandOverView(model: $0) }
        case .editPot(let id): editor(for: .edit(id))
        case .newPot(let kind): editor(for: .new(kind))
        case .newSurprise(let username): editor(for: .surprise(username: username))
        case .shared(let key): Keep(SharedLinkModel(app, key: key)) { SharedLinkView(model: $0) }

        case .wishLists: Keep(WishListsModel(app)) { WishListsView(model: $0) }
        case .newWishList: Keep(WishListEditorModel(app, editing: nil)) { WishListEditorView(model: $0) }
        case .wishList(let id): Keep(WishListModel(app, id: id)) { WishListView(model: $0) }
        case .editWishList(let id): Keep(WishListEditorModel(app, editing: id)) { WishListEditorView(model: $0) }
        case .newWishOnList(let id): editor(for: .wishOnList(id))

        case .give(let id): Keep(GiveModel(app, pot: id)) { GiveView(model: $0) }
        case .gift(let id, let key): Keep(GiftModel(app, id: id, key: key)) { GiftView(model: $0) }
        case .myGifts: Keep(MyGiftsModel(app)) { MyGiftsView(model: $0) }
        case .yearlyReceipt(let year): Keep(YearlyReceiptModel(app, year: year)) { YearlyReceiptView(model: $0) }
        case .donationReceipt(let id, let key):
            Keep(DonationReceiptModel(app, id: id, key: key)) { DonationReceiptView(model: $0) }
        case .refund(let id, let key): Keep(RefundClaimModel(app, id: id, key: key)) { RefundClaimView(model: $0) }
        case .dues(let id, let key): Keep(OwnDuesModel(app, person: id, key: key)) { OwnDuesView(model: $0) }

        case .profile(let username): Keep(ProfileModel(app, username: username)) { ProfileView(model: $0) }
        case .friends: Keep(FriendsModel(app)) { FriendsView(model: $0) }
        case .feed: Keep(FeedModel(app)) { FeedView(model: $0) }
        case .hiddenWishes: Keep(HiddenWishesModel(app)) { HiddenWishesView(model: $0) }
        case .friendLink(let token): Keep(FriendLinkModel(app, token: token)) { FriendLinkView(model: $0) }
        }
    }

    private func editor(for purpose: PotEditorModel.Purpose) -> some View {
        Keep(PotEditorModel(app, for: purpose)) { PotEditorView(model: $0) }
    }
}
