import CollettaAPI
import Foundation
import Testing

extension OperationSamples {
    func sharingSamples() async throws -> [([any APIOperation], Audience)] {
        let (wish, taken, pot) = try await (owner.wish(), owner.wish(), owner.campaign())
        let list = try await owner(CreateWishList(title: "Birthday", wishes: [wish]))
        let reservation = try await world.guest(ReserveWish(wish: taken))
        let pledge = try await world.guest.give(100, to: pot, by: .bank)
        let key = try #require(pledge.key)

        let surprise = try await world.treasurer(
            CreatePot(kind: .wish, title: "A tandem", goal: cents(1), surpriseFor: "auditor", surprisePartner: "owner")
        ).id
        try await world.treasurer(RevealSurprise(id: surprise))

        let token = linkToken(try await stranger(CreateFriendLink()).link)
        func asking(_ name: String) -> AskToJoin {
            AskToJoin(token: token, email: "\(name)@example.org", password: World.password, username: name, name: name)
        }
        let request = try await world.guest(asking("early"))
        try await world.treasurer(UploadLogo(file: onePixel))

        let anyone: [any APIOperation] = [
            OpenShareLink(key: linkToken(try await owner(GetPot(id: taken)).shareLink)),
            ReserveWish(wish: wish), CancelReservation(wish: taken, key: reservation.key),
            ListFurtherPayments(id: pledge.id, key: key), SetGiftUpdates(id: pledge.id, key: key, isOn: false),
            GetGiftUpdates(id: pledge.id, key: key), asking("late"),
            GetJoinRequest(id: request.id, key: try #require(request.key)),
            GetSiteDetails(), GetLogo(), GetAppIcon(), GetCardFee(minor: 1000),
        ]
        let anyMember: [any APIOperation] = [
            CreateWishList(title: "Mine"), ListWishLists(), ListBirthdays(), AdoptGift(gift: pledge.id, key: key),
        ]
        let owners: [any APIOperation] = [
            GetWishList(id: list.id), UpdateWishList(id: list.id, title: "Party"),
            AddToWishList(id: list.id, wishes: [taken]), RemoveFromWishList(id: list.id, wish: taken),
            VoidWishListLink(id: list.id), DeleteWishList(id: list.id), VoidShareLink(id: wish), ListPledges(id: pot),
            DismissPledge(id: pot, pledge: pledge.id), ClearReservation(id: wish), LeaveSurprise(id: surprise),
            ThankGivers(id: pot, text: "Thank you"),
        ]
        let staff: [any APIOperation] = [ListJoinRequests(), ListAllOrganisations()]
        let operators: [any APIOperation] = [
            DecideJoinRequest(id: request.id, isAccepted: true), UpdateSiteDetails(homeText: "Hello"),
            UploadLogo(file: onePixel), RemoveLogo(),
        ]
        return [
            (anyone, .anyone), (anyMember, .anyMember), (owners, .owner), (staff, .staff), (operators, .operators),
        ]
    }
}
