import CollettaAPI
import Foundation
import Kernel
import Testing

@testable import Server

@Suite struct NewRailTests {
    @Test func `one more module is a way to pay that is credited, counted, told of and refunded`() async throws {
        let vouchers = VoucherRail()
        try await World.run(.sqlite, live: true, modules: Module.all + [vouchers.module]) { world in
            let anna = try await world.member("anna")
            let ben = try await world.member("ben")
            let pot = try await anna.campaign()
            #expect(try await ben(GetInstallation()).giftMethods.contains(.card))
            let gift = try await ben.give(2500, to: pot, by: .card)
            #expect(try await ben(GetGift(id: gift.id)).link == "voucher:\(gift.id)")
            #expect(try await world.raised(pot) == 0)

            vouchers.redeemed.withLock { $0.append(gift.id) }
            await world.pass(seconds: 60)
            await world.pass(seconds: 60)
            #expect(try await world.raised(pot) == 2500)
            #expect(try await anna.notices() == [.giftReceived])
            #expect(try await world.books().walletsAndPots == cents(2500))

            try await anna(RefundGift(id: gift.id))
            #expect(try await world.books().walletsAndPots == cents(0))
        }
    }
}
