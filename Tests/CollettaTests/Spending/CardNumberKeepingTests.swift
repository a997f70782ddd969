import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Kernel
@testable import Spending

@Suite(.serialized) struct CardNumberKeepingTests {
    private static let number = "4111111111111111"

    private func card(in world: World) async throws -> (holder: Caller, token: String) {
        let anna = try await world.member("anna", wallet: 9000)
        let virtual = Card.Virtual(cap: cents(5000), expiresAt: world.now.adding(days: 9), use: .oneMerchant)
        return (
            anna,
            try await anna(CreateCard(label: "Mine", funding: .init(kind: .wallet), virtual: virtual)).id.description
        )
    }

    private func send(
        _ type: IssuerMessage.Kind, id: String, authorization: String? = nil, to token: String, in world: World
    ) async throws {
        let message = IssuerMessage(
            id: id, type: type, card: token, authorization: authorization, amount: cents(700),
            merchant: .init(name: "Shop " + Self.number, id: Self.number))
        let refusal = try await world.dispatcher.ownStage.write {
            try $0.authorizations.take(message.checked(), from: .sandbox)
        }
        #expect(refusal == nil)
    }

    @Test(arguments: Backend.all)
    func `a card's number in any id is never stored, and the payment still counts once`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, token) = try await card(in: world)
            for _ in 1...2 {
                try await send(.request, id: Self.number, to: token, in: world)
                try await send(.capture, id: "capture " + Self.number, authorization: Self.number, to: token, in: world)
            }
            #expect(try await anna(ListCardAuthorizations()).items.map(\.captured) == [cents(700)])
            #expect(try await anna.balance() == 8300)
            #expect(try await world.tables(holding: Self.number) == [])
        }
    }

    @Test(arguments: Backend.all)
    func `those that were stored before are hidden, and their messages are still known`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, token) = try await card(in: world)
            try await send(.request, id: "first", to: token, in: world)
            try await world.dispatcher.ownStage.write { context in
                try context.db.execute(
                    "UPDATE issuer_references SET reference = \("sandbox\n\(token)\n\(Self.number)" as String)")
                try context.db.execute("UPDATE authorizations SET merchant_id = \(Self.number)")
                try context.db.execute("UPDATE cards SET merchant = \(Self.number)")
                try context.db.leaveForNextServer(HideStoredCardNumbers.self)
            }
            try await world.dispatcher.prepareToServe()
            #expect(try await world.tables(holding: Self.number) == [])
            try await send(.request, id: Self.number, to: token, in: world)
            try await send(.request, id: "second", to: token, in: world)
            #expect(try await anna(ListCardAuthorizations()).items.count == 2)
        }
    }
}
