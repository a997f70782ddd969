import CollettaAPI
import Testing

@Suite(.serialized) struct PotTests {
    private func titles(_ list: ListPots, as caller: Caller) async throws -> [String] {
        var (list, titles) = (list, [String]())
        list.limit = 2
        repeat {
            let page = try await caller(list)
            titles += page.items.map(\.title)
            list.cursor = page.next
        } while list.cursor != nil
        return titles
    }

    @Test(arguments: Backend.all) func `campaigns page by age in both directions and by deadline`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            for (title, days) in [("a", 9), ("b", nil), ("c", 2), ("d", 9), ("e", 1)] {
                let id = try await world.treasurer.campaign(title, deadline: days.map(world.now.adding(days:)))
                if title == "e" { try await world.treasurer(ClosePot(id: id)) }
            }
            #expect(try await titles(ListPots(), as: world.guest).joined() == "edcba")
            #expect(try await titles(ListPots(sort: .oldest), as: world.guest).joined() == "abcde")
            #expect(try await titles(ListPots(sort: .ending), as: world.guest).joined() == "cadbe")
            #expect(await world.guest.problem(ListPots(sort: .ending, cursor: "nonsense"))?.field == "cursor")
            #expect(await world.guest.problem(ListPots(limit: 101))?.field == "limit")
        }
    }

    @Test(arguments: Backend.all) func `search ignores case and accents and follows edits`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            var ids: [ID<Pot>] = []
            for title in ["Žluťoučký kůň", "Fußballplatz in Łódź", "Søren's 100% boat", "東京の祭り", "Another boat"] {
                ids.append(try await world.treasurer.campaign(title))
            }
            let expectations = [
                ("ZLUT", 1), ("kun zl", 1), ("fussball", 1), ("platz", 1), ("lodz", 1), ("sorens", 1), ("b", 2),
                ("boat an", 1), ("東京", 1),
                ("%", 0), ("b_at", 0), ("' OR 1=1 --", 0), ("boats", 0), (" ", 5),
            ]
            for (query, count) in expectations {
                #expect(try await titles(ListPots(q: query), as: world.guest).count == count, "\(query)")
            }
            try await world.treasurer(UpdatePot(id: ids[4], title: "Another roof"))
            #expect(try await titles(ListPots(q: "boat"), as: world.guest) == ["Søren's 100% boat"])
            #expect(try await titles(ListPots(sort: .ending, q: "roof"), as: world.guest) == ["Another roof"])
        }
    }

    @Test(arguments: Backend.all) func `an unlisted campaign is in no list, search or profile of others`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("ben", wallet: 100))
            let pot = try await anna.campaign("Quiet", visibility: .link)
            try await ben.give(100, to: pot)
            for list in [ListPots(), ListPots(q: "quiet"), ListPots(owner: "anna")] {
                #expect(try await titles(list, as: ben) == [])
                #expect(try await titles(list, as: anna) == ["Quiet"])
            }
            for username in ["anna", "ben"] {
                #expect(try await !"\(world.guest(GetProfile(username: username)))".contains("Quiet"))
            }
            try await ben(AddBookmark(id: pot))
            #expect(try await ben(ListBookmarks()).items.map(\.isBookmarked) == [true])
        }
    }

    @Test(arguments: Backend.all) func `a campaign stays open past its goal and closes at its deadline`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let ben = try await world.member("ben", wallet: 1000)
            for days in [0, 1828] {
                let create = CreatePot(
                    kind: .campaign, title: "X", goal: cents(1), deadline: world.now.adding(days: days))
                #expect(await ben.problem(create)?.field == "deadline")
            }
            let pot = try await world.treasurer.campaign(goal: 100, deadline: world.now.adding(days: 1))
            try await ben.give(300, to: pot)
            try await world.treasurer(UpdatePot(id: pot, deadline: world.now.adding(days: 3)))
            await world.pass(days: 2)
            try await ben.give(300, to: pot)
            await world.pass(days: 1)
            #expect(await ben.refusal(GiveToPot(id: pot, amount: cents(1), method: .wallet)) == .potEnded)
            #expect(try await ben(GetPot(id: pot)).state == .closed)
            #expect(try await world.raised(pot) == 600)
        }
    }

    @Test(arguments: Backend.all) func `all or nothing keeps the crossing gift whole, or refunds everyone`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let ben = try await world.member("ben", wallet: 10_000)
            let deadline = world.now.adding(days: 1)
            let met = try await world.treasurer.campaign(goal: 500, deadline: deadline, allOrNothing: true)
            let missed = try await world.treasurer.campaign(goal: 9000, deadline: deadline, allOrNothing: true)
            try await ben.give(700, to: met)
            for _ in 0..<60 { try await ben.give(50, to: missed) }
            await world.pass(days: 1)
            #expect(
                try await [ben(GetPot(id: met)).state, ben(GetPot(id: missed)).state] == [.fulfilled, .unfulfilled])
            #expect(
                try await [world.raised(met), world.raised(missed), ben.balance(), ben.karma()] == [700, 0, 9300, 7])
        }
    }

    @Test(arguments: Backend.all) func `the verdict waits for the statement of the last day`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            var pots: [ID<Pot>] = []
            for days in [1, 1, 5] {
                pots.append(
                    try await world.treasurer.campaign(
                        goal: 500, deadline: world.now.adding(days: days), allOrNothing: true))
            }
            var references: [String] = []
            for pot in pots { references.append(try await world.guest.give(500, to: pot, by: .bank).reference) }
            func states() async throws -> [Pot.State] {
                try await world.guest(ListPots(sort: .oldest)).items.map(\.state)
            }
            let lastDay = world.today.adding(days: 1)
            await world.pass(days: 3)
            #expect(try await states() == [.open, .open, .open])
            let booked = try await world.book(
                world.line(500, references[0], day: lastDay), world.line(500, references[1]))
            #expect(booked.counts == [.gift: 1, .returned: 1])
            #expect(try await states() == [.fulfilled, .unfulfilled, .open])
            await world.pass(days: 8)
            #expect(try await states().last == .open)
            let gap = try #require(try await world.treasurer(GetBankCoverage()).stretches.last)
            try await world.treasurer(DeclareQuietDays(from: gap.from, through: gap.through))
            await world.pass()
            #expect(try await states().last == .unfulfilled)
        }
    }

    @Test(arguments: Backend.all) func `terms cannot change to the givers' cost once money is in`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (owner, deadline) = (world.treasurer, world.now.adding(days: 10))
            let pot = try await owner.campaign(goal: 900, deadline: deadline, allOrNothing: true)
            try await owner(UpdatePot(id: pot, goal: cents(800)))
            try await world.guest.give(100, to: pot, by: .bank)
            let costly = [
                UpdatePot(id: pot, goal: cents(799)), UpdatePot(id: pot, allOrNothing: false),
                UpdatePot(id: pot, deadline: deadline.adding(seconds: 1)), UpdatePot(id: pot, remove: [.deadline]),
            ]
            for change in costly { #expect(await owner.refusal(change) == .termsLocked) }
            #expect(
                try await owner(UpdatePot(id: pot, title: "Better", goal: cents(800), deadline: deadline)).title
                    == "Better")
        }
    }

    @Test(arguments: Backend.all) func `deleting erases a campaign and shares what is left to the cent`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("ben", wallet: 5000))
            let (pot, picture) = (try await anna.campaign(), try await anna(UploadPicture(file: onePixel)).id)
            try await anna(UpdatePot(id: pot, pictures: [picture]))
            try await ben(AddBookmark(id: pot))
            for _ in 0..<40 { try await ben(GiveToPot(id: pot, amount: cents(25), method: .wallet, message: "Go!")) }
            try await world.book(
                world.line(2000, world.guest.give(2000, to: pot, by: .bank).reference), world.line(-1999, "Oars"))
            try await world.assign(world.lastLine(), to: .pot, pot)

            try await anna(DeletePot(id: pot))
            await world.pass()
            // 10.01 is left of 30.00: a third of it for the member, and two thirds for the guest.
            #expect(try await [ben.balance(), world.books().refundsOwed.minor] == [4333, 668])
            #expect(
                await [anna.refusal(GetPot(id: pot)), anna.refusal(GetPicture(id: picture))] == [.notFound, .notFound])
            #expect(try await ben(ListBookmarks()).items.isEmpty)
            let gifts = try await ben(ListMyGifts(limit: 100)).items
            #expect(
                gifts.allSatisfy { $0.pot.title == nil && $0.message == nil && (8...9).contains($0.refunded.minor) })
        }
    }

    @Test(arguments: Backend.all) func `a campaign that is taken down is hidden and refunded`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, ben) = (try await world.member("anna"), try await world.member("ben", wallet: 500))
            let pot = try await anna.campaign()
            try await ben.give(500, to: pot)
            try await ben(ReportPot(id: pot, reason: "Not true"))
            #expect(try await world.treasurer(ListReports()).items.map(\.reporter?.username) == ["ben"])
            try await world.treasurer(TakeDownPot(id: pot))
            let reads: [any APIOperation] = [
                GetPot(id: pot), ListPotGifts(id: pot), ListUpdates(id: pot), GetPotStatistics(id: pot),
            ]
            for read in reads { #expect(await [ben.refusal(read), anna.refusal(read)] == [.notFound, nil]) }
            #expect(await anna.refusal(UpdatePot(id: pot, title: "Back")) == .potEnded)
            #expect(try await [ben.balance(), world.books().openReports] == [500, 0])
        }
    }

    @Test(arguments: Backend.all) func `an update reaches each member who gave, once`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            for index in 0..<28 {
                let member = try await world.member("m\(index)", wallet: 2)
                for isAnonymous in [true, false] where index > 0 {
                    try await member.give(1, to: pot, anonymous: isAnonymous)
                }
            }
            try await world.treasurer(PostUpdate(id: pot, text: "We ordered it."))
            for index in 0..<28 {
                #expect(
                    await world.mail(to: "m\(index)@example.org").count { $0.text.contains("We ordered it.") }
                        == min(index, 1))
            }
        }
    }
}
