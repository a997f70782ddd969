import CollettaAPI
import Testing

/// Drives whole operations at random, beside a model that knows only a list of gifts.
@Suite(.serialized) struct WorkloadTests {
    private struct ModelGift {
        var id: ID<Gift>
        var pot: Int
        var giver: Int?
        var isAnonymous: Bool
        var kept: Int
    }

    private struct ModelPot {
        var id: ID<Pot>
        var owner: Int
        /// Nil for a campaign that keeps what it raises.
        var goal: Int?
        var isOpen = true
        var isDeleted = false
    }

    private struct Model {
        var wallets = [0, 0, 0, 0]
        var pots: [ModelPot] = []
        var gifts: [ModelGift] = []
        var bank = 0
        var owed = 0

        func sum(where isCounted: (ModelGift) -> Bool) -> Int { gifts.filter(isCounted).map(\.kept).reduce(0, +) }

        mutating func add(_ gift: ModelGift) {
            gifts.append(gift)
            if let goal = pots[gift.pot].goal, sum(where: { $0.pot == gift.pot }) >= goal {
                pots[gift.pot].isOpen = false
            }
        }

        mutating func refund(_ index: Int, _ minor: Int) {
            gifts[index].kept -= minor
            if let giver = gifts[index].giver { wallets[giver] += minor } else { owed += minor }
        }
    }

    @Test(arguments: Backend.all, [11, 12] as [UInt64])
    func `wallets, pots, karma and the bank agree with a model`(backend: Backend, seed: UInt64) async throws {
        try await World.run(backend) { world in
            var random = SeededGenerator(state: seed)
            var members: [Caller] = []
            for index in 0..<4 { members.append(try await world.member("m\(index)")) }
            var model = Model()
            for _ in 0..<250 { try await step(world, members, &model, &random) }
            await world.pass()

            for (index, member) in members.enumerated() {
                #expect(try await member.balance() == model.wallets[index])
                let received = model.sum { model.pots[$0.pot].owner == index } / 100
                #expect(try await member.karma() == model.sum { $0.giver == index } / 100 - received)
                let seen = try await world.guest(GetProfile(username: "m\(index)")).karma
                #expect(seen == model.sum { $0.giver == index && !$0.isAnonymous } / 100 - received)
            }
            for (index, pot) in model.pots.enumerated() where !pot.isDeleted {
                let statistics = try await world.guest(GetPotStatistics(id: pot.id))
                let kept = model.gifts.filter { $0.pot == index && $0.kept > 0 }.map(\.kept)
                #expect(
                    [statistics.raised.minor, statistics.gifts, statistics.largest.minor] == [
                        kept.reduce(0, +), kept.count, kept.max() ?? 0,
                    ])
                #expect(try await world.guest(GetPot(id: pot.id)).takesGifts == pot.isOpen)
            }
            let books = try await world.books()
            #expect([books.bank.minor, books.refundsOwed.minor] == [model.bank, model.owed])
            #expect(model.owed > 0 && model.pots.contains(where: \.isDeleted) && model.gifts.count > 40)
        }
    }

    private func step(_ world: World, _ members: [Caller], _ model: inout Model, _ random: inout SeededGenerator)
        async throws
    {
        let (who, minor, isAnonymous) = (random.number(0...3), random.number(1...4000), random.oneIn(3))
        let open = model.pots.indices.filter { model.pots[$0].isOpen }
        guard open.count >= 3 else {
            let goal = random.oneIn(2) ? random.number(5000...20_000) : nil
            let id = try await members[who].campaign(goal: goal ?? 100, allOrNothing: goal != nil)
            return model.pots.append(ModelPot(id: id, owner: who, goal: goal))
        }
        let index = random.pick(open)
        let pot = model.pots[index]
        switch random.number(1...20) {
        case 1...3:
            try await world.book(world.line(minor, members[who](GetWallet()).topUp.reference, id: "B\(random.next())"))
            model.wallets[who] += minor
            model.bank += minor
        case 4...10 where model.wallets[who] < minor:
            #expect(
                await members[who].refusal(GiveToPot(id: pot.id, amount: cents(minor), method: .wallet))
                    == .insufficientFunds)
        case 4...10:
            let gift = try await members[who].give(minor, to: pot.id, anonymous: isAnonymous)
            model.wallets[who] -= minor
            model.add(ModelGift(id: gift.id, pot: index, giver: who, isAnonymous: isAnonymous, kept: minor))
        case 11...15:
            let giver = random.oneIn(2) ? who : nil
            let pledge = try await (giver.map { members[$0] } ?? world.guest).give(
                2500, to: pot.id, by: .bank, anonymous: isAnonymous)
            let file = try await world.statement([world.line(minor, pledge.reference, id: "B\(random.next())")])
            for _ in 1...random.number(1...2) { try await world.book(file) }
            model.bank += minor
            model.add(ModelGift(id: pledge.id, pot: index, giver: giver, isAnonymous: isAnonymous, kept: minor))
        case 16...18:
            guard let gift = model.gifts.indices.filter({ model.gifts[$0].kept > 0 }).randomElement(using: &random)
            else { return }
            let part = min(minor, model.gifts[gift].kept)
            try await world.treasurer(
                RefundGift(id: model.gifts[gift].id, amount: cents(part)))
            model.refund(gift, part)
        default:
            let deletes = random.oneIn(2)
            if deletes {
                try await members[pot.owner](DeletePot(id: pot.id))
            } else {
                try await members[pot.owner](ClosePot(id: pot.id))
            }
            await world.pass()
            (model.pots[index].isOpen, model.pots[index].isDeleted) = (false, deletes)
            for gift in model.gifts.indices where model.gifts[gift].pot == index && (deletes || pot.goal != nil) {
                model.refund(gift, model.gifts[gift].kept)
            }
        }
    }
}
