import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct TransferTests {
    @Test(arguments: Backend.all)
    func `a transfer moves money once, and shows on both statements`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna", wallet: 1000), world.member("ben"))
            #expect(try await anna(CheckTransfer(to: "@Ben", amount: cents(300))).balanceAfter == cents(700))
            for _ in 1...2 {
                try await anna(SendTransfer(to: "ben", amount: cents(300), description: "=1+1"), key: "once")
            }

            #expect(try await [anna.balance(), ben.balance()] == [700, 300])
            #expect(try await ben.notices() == [.transferReceived])
            let statement = String(decoding: try await ben(ExportWalletEntries()).content, as: UTF8.self)
            #expect(statement.hasSuffix(",transfer,anna,,'=1+1,3.00,3.00,EUR\r\n"))
        }
    }

    @Test func `a transfer needs the funds and a member who would have it`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna", wallet: 1000), world.member("ben"))
            #expect(await anna.refusal(SendTransfer(to: "ben", amount: cents(1001))) == .insufficientFunds)
            try await ben(BlockMember(username: "anna"))
            for name in ["anna", "nobody", "ben"] {
                #expect(await anna.problem(SendTransfer(to: name, amount: cents(1)))?.field == "to")
            }
        }
    }

    @Test func `a pot's statement does not name an anonymous giver`() async throws {
        try await World.run(.sqlite) { world in
            let (owner, giver) = try await (world.member("owner"), world.member("giver", wallet: 1000))
            let pot = try await owner.campaign()
            try await giver.give(100, to: pot)
            try await owner(RefundGift(id: giver.give(200, to: pot, anonymous: true).id))
            #expect(try await owner(ListPotEntries(id: pot)).items.map(\.party) == [nil, nil, "giver"])
        }
    }
}
