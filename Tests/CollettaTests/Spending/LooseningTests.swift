import CollettaAPI
import Testing

@testable import Spending

/// A change that loosens a card's controls needs an approval, so none may pass for a tightening.
struct LooseningTests {
    private func categories(_ texts: String...) -> [MerchantCategory] { texts.compactMap { MerchantCategory($0) } }

    private func hours(_ from: String, _ until: String) -> CardControls.Hours? {
        guard let from = TimeOfDay(from), let until = TimeOfDay(until) else { return nil }
        return CardControls.Hours(from: from, until: until)
    }

    private func limit(_ period: CardControls.Period, _ minor: Int?, count: Int? = nil) -> CardControls.Limit {
        CardControls.Limit(period: period, amount: minor.map(cents), count: count)
    }

    private func expect(
        _ loose: CardControls, isLooserThan tight: CardControls, at location: SourceLocation = #_sourceLocation
    ) {
        let loosening = loose.loosens(tight)
        let tightening = tight.loosens(loose)
        let keeping = tight.loosens(tight)
        #expect(loosening, sourceLocation: location)
        #expect(!tightening, sourceLocation: location)
        #expect(!keeping, sourceLocation: location)
    }

    @Test func `lifting a freeze or a block loosens`() {
        expect(CardControls(isFrozen: false), isLooserThan: CardControls(isFrozen: true))
        expect(CardControls(), isLooserThan: CardControls(isFrozen: true))
        expect(CardControls(blocked: [.atm]), isLooserThan: CardControls(blocked: [.atm, .abroad]))
    }

    @Test func `categories are compared by their codes`() {
        expect(
            CardControls(allowedCategories: categories("5411-5413")),
            isLooserThan: CardControls(allowedCategories: categories("5411", "5412")))
        expect(
            CardControls(blockedCategories: categories("7995")),
            isLooserThan: CardControls(blockedCategories: categories("gambling")))
    }

    @Test func `letting an unknown category through loosens`() {
        expect(CardControls(), isLooserThan: CardControls(allowedCategories: categories("0000-9999")))
    }

    @Test func `letting another country through loosens, whichever list it is by`() {
        expect(CardControls(allowedCountries: ["DE", "AT"]), isLooserThan: CardControls(allowedCountries: ["DE"]))
        expect(CardControls(blockedCountries: ["AT"]), isLooserThan: CardControls(blockedCountries: ["AT", "FR"]))
        expect(CardControls(blockedCountries: ["AT"]), isLooserThan: CardControls(allowedCountries: ["DE"]))
    }

    @Test func `one more day or minute loosens`() {
        expect(CardControls(), isLooserThan: CardControls(days: [.monday]))
        expect(CardControls(days: [.monday, .friday]), isLooserThan: CardControls(days: [.monday]))
        expect(CardControls(hours: hours("22:00", "06:01")), isLooserThan: CardControls(hours: hours("22:00", "06:00")))
    }

    @Test func `one more cent or payment loosens, and so does dropping a limit`() {
        let daily = limit(.day, 500)
        let counted = CardControls(limits: [limit(.day, 500, count: 3)])
        expect(CardControls(maximumPayment: cents(501)), isLooserThan: CardControls(maximumPayment: cents(500)))
        expect(CardControls(limits: [limit(.day, 501)]), isLooserThan: CardControls(limits: [daily]))
        expect(CardControls(limits: [limit(.day, 500, count: 4)]), isLooserThan: counted)
        expect(CardControls(limits: [daily]), isLooserThan: counted)
        expect(CardControls(limits: [daily]), isLooserThan: CardControls(limits: [daily, limit(.week, 900)]))
    }

    @Test func `a change that tightens one control and loosens another loosens`() {
        let one = CardControls(blocked: [.atm], maximumPayment: cents(900))
        let other = CardControls(maximumPayment: cents(100))
        #expect(one.loosens(other))
        #expect(other.loosens(one))
    }

    @Test func `controls that do not loosen pass no payment that the old ones stopped`() {
        var random = SeededGenerator(state: 1)
        var compared = 0
        for _ in 0..<300 {
            let old = changing(CardControls(), by: &random)
            let new = changing(old, by: &random)
            guard !new.loosens(old) else { continue }
            for _ in 0..<30 {
                let purchase = somePurchase(&random)
                guard stops(old, purchase) else { continue }
                compared += 1
                let isStillStopped = stops(new, purchase)
                #expect(isStillStopped, "\(String(describing: old)) became \(String(describing: new))")
            }
        }
        #expect(compared > 100)
    }

    private func stops(_ controls: CardControls, _ purchase: Purchase) -> Bool {
        controls.refusal(of: purchase, by: PlayedCard().record, on: .card, after: Usages()) != nil
    }

    private func changing(_ old: CardControls, by random: inout SeededGenerator) -> CardControls {
        let codes: [[MerchantCategory]] = [categories("fuel"), categories("5542"), categories("5000-5999")]
        let countries: [[String]] = [["DE"], ["AT"], ["DE", "AT"]]
        let days: [[CardControls.Weekday]] = [[.monday], [.monday, .tuesday]]
        let ends: [String] = ["06:00", "12:00", "18:00"]
        var controls = old
        if random.oneIn(6) { controls.blocked = [random.pick(CardControls.Kind.allCases)] }
        if random.oneIn(6) { controls.allowedCategories = random.pick(codes) }
        if random.oneIn(6) { controls.blockedCategories = random.pick(codes) }
        if random.oneIn(6) { controls.allowedCountries = random.pick(countries) }
        if random.oneIn(6) { controls.blockedCountries = random.pick(countries) }
        if random.oneIn(6) { controls.days = random.pick(days) }
        if random.oneIn(6) { controls.hours = hours("22:00", random.pick(ends)) }
        if random.oneIn(6) { controls.maximumPayment = cents(random.number(1...1000)) }
        if random.oneIn(6) { controls.limits = [limit(.day, random.number(1...1000))] }
        return controls
    }

    private func somePurchase(_ random: inout SeededGenerator) -> Purchase {
        let codes: [String?] = [nil, "5411", "5541", "5542", "6011"]
        let countries: [String?] = [nil, "DE", "AT", "FR"]
        let channels: [CardAuthorization.Channel?] = [nil, .online, .inStore, .contactless, .atm, .recurring]
        let mcc: String? = random.pick(codes)
        let country: String? = random.pick(countries)
        let channel: CardAuthorization.Channel? = random.pick(channels)
        let time = PlayedCard.start.adding(seconds: random.number(0...259_200))
        let merchant = CardAuthorization.Merchant(mcc: mcc, country: country)
        return Purchase(minor: random.number(0...1000), channel: channel, merchant: merchant, at: time)
    }
}
