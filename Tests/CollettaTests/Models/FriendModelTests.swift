import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct FriendModelTests {
    @Test func `a friend link that one app makes, another accepts`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let annas = FriendsModel(await TestPhone().launch(at: server, as: anna))
            await annas.makeInvitationLink()
            let link = try #require(annas.invitationLink).absoluteString

            let guest = await TestPhone().launch(at: server)
            try guest.tap(link)
            #expect(guest.givingPlace?.isOpenToGuests == true)

            let app = await TestPhone().launch(at: server, as: ben)
            let friends = FriendsModel(app)
            friends.pastedLink = "Be my friend"
            await friends.openPastedLink()
            #expect(friends.action.error(in: "link") != nil)
            friends.pastedLink = "Be my friend: \(link)"
            await friends.openPastedLink()
            #expect(app.place == guest.place)
            guard case .friendLink(let token)? = app.givingPlace else { throw Problem.notFound }
            let invitation = FriendLinkModel(app, token: token)
            await invitation.person.load()
            #expect(invitation.person.value?.username == "anna")
            await invitation.accept()
            #expect(app.givingPlace == .profile(username: "anna"))
            await annas.load()
            #expect(annas.friends.items.map(\.username) == ["ben"])

            let soon = world.today.adding(days: 3).parts
            try await anna(UpdateProfile(birthday: Day(year: 1990, month: soon.month, day: soon.day)))
            let home = HomeModel(app)
            await home.load()
            #expect(home.birthdays.map(\.person.username) == ["anna"])

            try await ben(HideFriend(username: "anna", isHidden: true))
            let hidden = HiddenWishesModel(app)
            await hidden.hidden.load()
            await hidden.showAgain(friend: try #require(hidden.hidden.value?.friends.first))
            #expect(hidden.hidden.phase == .empty)
        }
    }

    @Test func `a profile shows recent activity, and its member is asked, blocked and unblocked`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 2000))
            let boat = try await world.treasurer.campaign()
            _ = try await ben.campaign("New oars")
            await world.pass(seconds: 60)
            try await ben.give(500, to: boat)
            try await ben.give(700, to: boat, anonymous: true)

            let app = await TestPhone().launch(at: server, as: anna)
            let profile = ProfileModel(app, username: "ben")
            await profile.load()
            #expect(profile.activity.map(\.title) == ["A new boat", "New oars"])
            #expect(profile.activity.map(\.details.first) == ["Gift", "Started"])
            #expect(profile.activity.first?.amount == cents(500))
            #expect(profile.activity.first?.place == .giving(.pot(boat)))

            let friends = FriendsModel(app)
            try await friends.newFriend.pick("ben")
            await friends.add()
            #expect(friends.asked.items.map(\.username) == ["ben"])
            await profile.block()
            #expect(profile.friendshipLabel == "Unblock" && !profile.mayBlock)
            await friends.load()
            await friends.unblock(try #require(friends.blocked.items.first))
            #expect(try await anna(GetProfile(username: "ben")).relation == .stranger)

            let asGuest = ProfileModel(await TestPhone().launch(at: server), username: "ben")
            await asGuest.load()
            #expect(asGuest.activity.count == 2 && asGuest.friendshipLabel == nil && asGuest.lists.phase == .empty)
        }
    }
}
