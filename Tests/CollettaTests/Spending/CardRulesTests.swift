import CollettaAPI
import Testing

@testable import Spending

/// Each control at its boundary, the layers of controls, and virtual cards.
struct CardRulesTests {
    private func categories(_ texts: String...) -> [MerchantCategory] { texts.compactMap { MerchantCategory($0) } }

    private func card(limit period: CardControls.Period, minor: Int? = nil, count: Int? = nil) -> PlayedCard {
        PlayedCard(CardControls(limits: [CardControls.Limit(period: period, amount: minor.map(cents), count: count)]))
    }

    private func virtualCard(_ use: Card.Virtual.Use) -> PlayedCard {
        let card = PlayedCard()
        card.record.virtual = Card.Virtual(cap: cents(1000), expiresAt: card.now.adding(days: 2), use: use)
        return card
    }

    // MARK: What is bought, and where

    @Test func `a card without controls pays even where nothing is known`() {
        #expect(PlayedCard().pay(by: nil, shop: nil, mcc: nil, country: nil) == nil)
    }

    @Test func `a frozen card does not even pass a check`() {
        let card = PlayedCard(CardControls(isFrozen: true))
        #expect(card.pay() == .frozen)
        #expect(card.pay(0) == .frozen)
    }

    @Test func `only an active card pays`() {
        let card = PlayedCard()
        for state in Card.State.allCases {
            card.record.state = state
            let expected: CardDecline.Rule? = state == .active ? nil : .inactive
            #expect(card.pay() == expected, "\(state.rawValue)")
        }
    }

    @Test func `a block stops its own channels and an unknown one`() {
        let cases: [(kind: CardControls.Kind, rule: CardDecline.Rule, stopped: [PlayedCard.Channel])] = [
            (.atm, .atm, [.atm]),
            (.online, .online, [.online, .recurring]),
            (.inStore, .inStore, [.inStore, .contactless]),
            (.contactless, .contactless, [.contactless]),
            (.recurring, .recurring, [.recurring]),
        ]
        for (kind, rule, stopped) in cases {
            let card = PlayedCard(CardControls(blocked: [kind]))
            for channel in PlayedCard.Channel.allCases {
                let expected: CardDecline.Rule? = stopped.contains(channel) ? rule : nil
                #expect(card.pay(by: channel) == expected, "\(kind.rawValue) is blocked, paid by \(channel.rawValue)")
            }
            #expect(card.pay(by: nil) == rule)
        }
    }

    @Test(arguments: ["6010", "6011"]) func `cash is known by its category in any channel`(mcc: String) {
        let card = PlayedCard(CardControls(blocked: [.atm]))
        #expect(card.pay(by: .inStore, mcc: mcc) == .atm)
    }

    @Test func `at Stripe, which marks no payment as recurring, that block stops none`() {
        let card = PlayedCard(CardControls(blocked: [.recurring]))
        card.record.issuer = .stripe
        #expect(card.pay(by: .online) == nil)
        #expect(card.pay(by: nil) == nil)
    }

    @Test func `abroad is any country but the card's own, and an unknown one`() {
        let card = PlayedCard(CardControls(blocked: [.abroad]))
        #expect(card.pay(country: "DE") == nil)
        #expect(card.pay(by: nil, country: "DE") == nil)
        #expect(card.pay(country: "AT") == .abroad)
        #expect(card.pay(country: nil) == .abroad)
    }

    @Test func `an allowed range of categories includes both its ends`() {
        let card = PlayedCard(CardControls(allowedCategories: categories("3000-3299")))
        #expect(card.pay(mcc: "2999") == .category)
        #expect(card.pay(mcc: "3000") == nil)
        #expect(card.pay(mcc: "3299") == nil)
        #expect(card.pay(mcc: "3300") == .category)
        #expect(card.pay(mcc: nil) == .category)
    }

    @Test func `a category is blocked by its name or its code`() {
        let card = PlayedCard(CardControls(blockedCategories: categories("gambling", "0742")))
        #expect(card.pay(mcc: "7994") == nil)
        #expect(card.pay(mcc: "7995") == .category)
        #expect(card.pay(mcc: "7996") == nil)
        #expect(card.pay(mcc: "0742") == .category)
        #expect(card.pay(mcc: nil) == .category)
    }

    @Test func `a blocked category counts even among allowed ones`() {
        let controls = CardControls(allowedCategories: categories("fuel"), blockedCategories: categories("5542"))
        let card = PlayedCard(controls)
        #expect(card.pay(mcc: "5541") == nil)
        #expect(card.pay(mcc: "5542") == .category)
    }

    @Test func `a list of allowed countries stops every other, and an unknown one`() {
        let card = PlayedCard(CardControls(allowedCountries: ["CZ", "AT"]))
        #expect(card.pay(country: "CZ") == nil)
        #expect(card.pay(country: "AT") == nil)
        #expect(card.pay(country: "DE") == .country)
        #expect(card.pay(country: nil) == .country)
    }

    @Test func `a list of blocked countries stops those, and an unknown one`() {
        let card = PlayedCard(CardControls(blockedCountries: ["CZ"]))
        #expect(card.pay(country: "DE") == nil)
        #expect(card.pay(country: "CZ") == .country)
        #expect(card.pay(country: nil) == .country)
    }

    // MARK: How much

    @Test func `a maximum holds for each payment on its own`() {
        let card = PlayedCard(CardControls(maximumPayment: cents(500)))
        #expect(card.pay(500) == nil)
        #expect(card.pay(500) == nil)
        #expect(card.pay(501) == .maximumPayment)
    }

    @Test func `a limit can be used to its last cent`() {
        let card = self.card(limit: .month, minor: 500)
        #expect(card.pay(499) == nil)
        #expect(card.pay(1) == nil)
        #expect(card.pay(1) == .amountLimit)
    }

    @Test func `a limit of nothing still passes a check`() {
        let card = self.card(limit: .day, minor: 0)
        #expect(card.pay(0) == nil)
        #expect(card.pay(1) == .amountLimit)
    }

    @Test func `a limit on the count counts payments and not checks`() {
        let card = self.card(limit: .week, count: 2)
        #expect(card.pay() == nil)
        #expect(card.pay() == nil)
        #expect(card.pay() == .countLimit)
        #expect(card.pay(0) == nil)
    }

    @Test func `an increment adds to its payment's amount but not to the count`() {
        let limit = CardControls.Limit(period: .month, count: 1)
        let card = PlayedCard(CardControls(maximumPayment: cents(500), limits: [limit]))
        #expect(card.pay(300) == nil)
        #expect(card.pay(200, earlier: 300) == nil)
        #expect(card.pay(1, earlier: 500) == .maximumPayment)
        #expect(card.pay(1) == .countLimit)
    }

    @Test func `a decline names the period whose limit is used up`() throws {
        let daily = CardControls.Limit(period: .day, amount: cents(500))
        let weekly = CardControls.Limit(period: .week, amount: cents(700))
        let card = PlayedCard(CardControls(limits: [daily, weekly]))
        #expect(card.pay(500) == nil)
        let today = try #require(card.refusal(of: 1))
        card.now = card.now.adding(days: 1)
        let tomorrow = try #require(card.refusal(of: 201))
        #expect(today.period == .day)
        #expect(tomorrow.period == .week)
        #expect(card.pay(200) == nil)
    }

    // MARK: Layers

    @Test func `a payment must pass every layer, and a decline names the highest that stops it`() throws {
        let card = PlayedCard(CardControls(maximumPayment: cents(300)))
        let owner = ID<Member>("owner")
        let controls = CardControls(maximumPayment: cents(500))
        card.layers.insert(
            LayerRecord(scope: .organisation, scopeID: "club", role: .owner, setBy: owner, controls: controls), at: 0)

        let byHolder = try #require(card.refusal(of: 301))
        let byBoth = try #require(card.refusal(of: 501))
        #expect(card.pay(300) == nil)
        #expect(byHolder.role == .holder)
        #expect(byBoth.role == .owner)
        #expect(byBoth.setBy == owner)
    }

    // MARK: Virtual cards

    @Test func `a virtual card's cap holds over its whole life`() {
        let card = virtualCard(.many)
        #expect(card.pay(600) == nil)
        card.now = card.now.adding(days: 1)
        #expect(card.pay(401) == .cap)
        #expect(card.pay(400) == nil)
        #expect(card.pay(1) == .cap)
    }

    @Test func `a virtual card pays until the instant at which it expires`() {
        let card = virtualCard(.many)
        card.now = card.now.adding(days: 2).adding(seconds: -1)
        #expect(card.pay() == nil)
        card.now = card.now.adding(seconds: 1)
        #expect(card.pay() == .expired)
    }

    @Test func `a card for one use takes increments to that payment and no other`() {
        let card = virtualCard(.once)
        #expect(card.pay(0) == nil)
        #expect(card.pay(1001) == .cap)
        #expect(card.pay(100) == nil)
        #expect(card.pay(100, earlier: 100) == nil)
        #expect(card.pay(100) == .usedOnce)
    }

    @Test func `a card for one merchant pays any that is named, until it has one`() {
        let card = virtualCard(.oneMerchant)
        #expect(card.pay(shop: nil) == .otherMerchant)
        #expect(card.pay(shop: "shop-1") == nil)
        card.record.merchant = "shop-1"
        #expect(card.pay(shop: "shop-1") == nil)
        #expect(card.pay(shop: "shop-2") == .otherMerchant)
        #expect(card.pay(shop: nil) == .otherMerchant)
    }
}
