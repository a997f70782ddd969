import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct CampaignModelTests {
    @Test func `a campaign gets an update and a report, is handed over, and is closed`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let app = await TestPhone().launch(at: server, as: anna)
            let editor = PotEditorModel(app, kind: .campaign)
            await editor.load()
            (editor.title, editor.goal) = ("New oars", "400")
            await editor.save()
            let id = try app.shownPotID()
            let mine = MyCampaignsModel(app)
            await mine.campaigns.load()
            #expect(mine.campaigns.items.map(\.id) == [id])
            let sharing = SharePotModel(app, pot: id)
            await sharing.load()
            #expect(sharing.transfer?.iban == World.iban && !sharing.mayVoid)

            let updates = UpdatesModel(app, pot: id)
            await updates.load()
            #expect(updates.mayPost)
            updates.text = "A typing error"
            await updates.post()
            await updates.delete(try #require(updates.updates.items.first))
            updates.text = "The oars are ordered"
            await updates.pictures.add(onePixel)
            await updates.post()

            let guest = await TestPhone().launch(at: server)
            let news = UpdatesModel(guest, pot: id)
            await news.load()
            #expect(news.updates.items.map(\.text) == ["The oars are ordered"] && !news.mayPost)
            #expect(news.updates.items.first?.pictures?.count == 1)
            let comment = try await ben(PostComment(id: id, text: "Buy my pills"))
            let report = ReportModel(guest, pot: id, comment: comment.id)
            await report.send()
            #expect(report.action.error(in: "reason") != nil && !report.isSent)
            report.reason = "Spam"
            await report.send()
            let reports = try await world.treasurer(ListReports()).items
            #expect(reports.map(\.comment?.text) == ["Buy my pills"] && report.isSent)

            let offering = HandOverModel(app, pot: id)
            try await offering.receiver.pick("ben")
            await offering.offerToMember()
            #expect(offering.standing.value?.offer?.mayAccept == false)
            await offering.endOffer()
            #expect(await ben.refusal(GetPotOffer(id: id)) == .notFound)
            await offering.offerToMember()
            let bens = await TestPhone().launch(at: server, as: ben)
            await HandOverModel(bens, pot: id).accept()
            let menu = ManagePotModel(bens, id: id)
            await menu.close()
            #expect(menu.pot.value?.state == .closed && menu.pot.value?.owner.username == "ben")
            #expect(menu.offers(.money) && !menu.offers(.close))
        }
    }

    @Test func `an operator's campaign is the club's unless they say otherwise`() async throws {
        try await World.serve { world, server in
            let app = await TestPhone().launch(at: server, as: world.treasurer)
            let editor = PotEditorModel(app, kind: .campaign)
            await editor.load()
            (editor.title, editor.goal) = ("A new roof", "9000")
            await editor.save()
            let page = PotModel(app, id: try app.shownPotID())
            await page.load()
            #expect(page.pot.value?.organisation?.id == .club && page.mayClaim)
        }
    }
}
