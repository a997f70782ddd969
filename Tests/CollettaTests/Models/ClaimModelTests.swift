import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct ClaimModelTests {
    @Test func `a claim is sent with a photo, asked back, changed, and accepted as it was read`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner", name: "Olga"), world.member("anna"))
            let club = try await owner.organisation(with: [anna])
            try await owner(TopUpSandboxWallet(amount: cents(10_000), organisation: club))
            let owners = await TestPhone().launch(at: server, as: owner)
            let annas = await TestPhone().launch(at: server, as: anna)
            let mileage = MileageRateModel(owners, of: club)
            await mileage.load()
            mileage.rate = "0.25"
            await mileage.save()

            let editor = ClaimEditorModel(annas)
            await editor.load()
            #expect(editor.sourceNames.first == "A club")
            await editor.addReceipt(onePixel)
            editor.purpose = "Regatta"
            editor.amount = "3"
            editor.addExpense()
            editor.addJourney()
            let journey = try #require(editor.lines.last)
            #expect(journey.rate == "0.25")
            journey.kilometres = "80"
            journey.rate = "0.40"
            await editor.send()
            #expect(editor.error(in: "rate", of: journey) == "At most €0.25 is paid for a kilometre.")
            journey.rate = "0.25"
            await editor.send()
            let sent = try await anna(ListClaims()).items
            let made = try #require(sent.first)
            #expect(made.amount == cents(2300) && made.receipts.count == 1)
            #expect(annas.place == .spending(.claim(made.id)))

            let own = ClaimModel(annas, id: made.id)
            await own.load()
            #expect(own.asksForAccount && own.mayWithdraw && !own.mayAnswer)
            try await anna(SaveAccount(account: World.payer, holder: "Anna Example"))
            let list = ClaimsModel(owners, of: club)
            await list.load()
            #expect(list.waiting.items.map(\.id) == [made.id])
            let answer = ClaimModel(owners, id: made.id)
            await answer.load()
            answer.note = "Which lake?"
            await answer.askBack()
            #expect(!answer.mayAccept && answer.mayDecline)

            let change = ClaimEditorModel(annas, editing: made.id)
            await change.load()
            #expect(change.question == "Olga asked: “Which lake?”" && change.amount == "3" && change.lines.count == 1)
            change.reply = "The near one"
            await change.send()
            await answer.load()
            #expect(answer.remarks.last?.text == "The answer: “The near one”")

            change.amount = "9"
            await change.send()
            await answer.accept()
            #expect(answer.action.failure?.kind == .refused && answer.claim.value?.amount == cents(2900))
            await answer.accept()
            let accepted = try await anna(GetClaim(id: made.id))
            #expect(accepted.state == .accepted && accepted.receipts == made.receipts)
            #expect(try await owner(GetWallet(organisation: club)).held == cents(2900))
        }
    }

    @Test func `a claim on a campaign is withdrawn, sent again without its receipt, and declined`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner"), world.member("anna"))
            let pot = try await owner.campaign()
            try await anna(SaveAccount(account: World.payer, holder: "Anna Example"))
            let annas = await TestPhone().launch(at: server, as: anna)
            let editor = ClaimEditorModel(annas, pot: pot)
            await editor.load()
            #expect(editor.sourceNames == ["Campaign: A new boat"] && editor.isPurposePublic)
            await editor.addReceipt(onePixel)
            editor.purpose = "Paint"
            editor.amount = "15"
            await editor.send()
            let sent = try await anna(ListClaims()).items
            let id = try #require(sent.first).id

            let own = ClaimModel(annas, id: id)
            await own.load()
            await own.withdraw()
            #expect(own.changeLabel == "Change it and send it again")
            let change = ClaimEditorModel(annas, editing: id)
            await change.load()
            change.removeReceipt(try #require(change.receipts.first))
            await change.send()

            let owners = await TestPhone().launch(at: server, as: owner)
            let (wallet, answer) = (WalletModel(owners), ClaimModel(owners, id: id))
            await wallet.load()
            await answer.load()
            #expect(wallet.waitingClaims == 1 && answer.claim.value?.receipts.isEmpty == true)
            answer.note = "No receipt"
            await answer.decline()
            await own.load()
            #expect(own.claim.value?.state == .declined && own.changeLabel == nil)
            #expect(own.remarks.map(\.text) == ["“No receipt”"])
        }
    }
}
