import CollettaAPI
import Foundation
import Testing

/// A member has 100 in their wallet, and has asked for 7 and 9.
@Suite(.serialized) struct PaidOnceTests {
    private func scenario(_ backend: Backend, _ body: (World, Caller, [Payout]) async throws -> Void) async throws {
        try await World.run(backend, openingBalance: 10_000) { world in
            let anna = try await world.member("anna", wallet: 10_000)
            try await body(world, anna, [anna.payout(700), anna.payout(900)])
        }
    }

    @Test(arguments: Backend.all) func `a transfer that quotes two requests holds both back`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, anna, payouts in
            try await world.book(world.line(-1630, payouts.map(\.reference).joined(separator: " and ")))
            #expect(try await world.nextBatch() == [])
            #expect(await anna.refusal(CancelPayout(id: payouts[0].id)) == .wrongState)
        }
    }

    @Test(arguments: Backend.all)
    func `a statement holds back what it pays before it is booked, and after it is undone`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, _, payouts in
            let file = try await world.statement([world.line(-700, payouts[0].reference)])
            let preview = try await world.treasurer(UploadStatement(file: file))
            #expect(try await world.nextBatch() == [900])
            try await world.treasurer(ConfirmStatement(id: preview.id))
            try await world.treasurer(ReverseStatement(id: preview.id))
            #expect(try await world.nextBatch() == [900])
            try await world.book(world.statement([]))
            #expect(try await world.nextBatch() == [700, 900])
        }
    }

    @Test(arguments: Backend.all) func `a request that is being paid by hand is neither batched nor freed`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, anna, payouts in
            try await world.treasurer(PayPayoutByHand(id: payouts[0].id))
            #expect(try await world.nextBatch() == [900])
            #expect(await anna.refusal(CancelPayout(id: payouts[0].id)) == .wrongState)
            #expect(try await world.treasurer(RejectPayout(id: payouts[0].id)).state == .requested)
            #expect(try await world.book(world.line(-700, payouts[0].reference)).counts == [.payout: 1])
        }
    }

    @Test(arguments: Backend.all) func `the return of a second payment is not the member's money`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, _, payouts in
            var verdicts: [StatementImport.Verdict] = []
            for minor in [-700, -700, 700] {
                await world.pass(days: 1)
                verdicts += try await world.book(world.line(minor, payouts[0].reference)).counts.keys
            }
            #expect(verdicts == [.payout, .paidTwice, .unmatched])
        }
    }

    @Test(arguments: Backend.all, [(-1600, World.payer), (-1100, nil)])
    func `a stopped payout stays held while a line may be its batch's sum`(
        backend: Backend, sum: (minor: Int, account: String?)
    ) async throws {
        try await scenario(backend) { world, _, payouts in
            try await world.stop(payouts[0])
            await world.pass(days: 2)
            try await world.book(world.line(sum.minor, "Orders", from: sum.account))
            #expect(try await world.treasurer(GetPayout(id: payouts[0].id)).state == .batched)
            try await world.assign(world.lastLine(), to: .ownMoney)
            #expect(try await world.treasurer(GetPayout(id: payouts[0].id)).state == .rejected)
        }
    }

    @Test(arguments: Backend.all) func `a payout that is stopped on a Friday waits for Monday's statement`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, _, payouts in
            await world.pass(days: 4)
            try await world.stop(payouts[0])
            var states: [Payout.State] = []
            for _ in 1...3 {
                await world.pass(days: 1)
                try await world.book(world.statement([]))
                states.append(try await world.treasurer(GetPayout(id: payouts[0].id)).state)
            }
            #expect(states == [.batched, .batched, .rejected])
        }
    }

    @Test func `banks rest on weekends and holidays`() {
        let days = ["2026-12-23", "2026-12-31", "2027-03-25", "2025-04-17", "2038-04-22", "2027-01-04"]
        #expect(
            days.compactMap { Day($0)?.nextBankingDay.description } == [
                "2026-12-28", "2027-01-04", "2027-03-30", "2025-04-22", "2038-04-27", "2027-01-05",
            ])
    }

    @Test(arguments: Backend.all) func `asking for a file's headers does not use up its download`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, _, _ in
            let download = DownloadPayoutBatch(id: try await world.treasurer(CreatePayoutBatch()).id)
            var prober = world.treasurer
            prober.call.wantsHeadersOnly = true
            #expect(
                await [prober.refusal(download), world.treasurer.refusal(download), world.treasurer.refusal(download)]
                    == [nil, nil, .wrongState])
        }
    }
}

extension World {
    fileprivate func nextBatch() async throws -> [Int] {
        try await treasurer(GetNextBatch()).payouts.map(\.amount.minor)
    }

    /// After its batch has been downloaded.
    fileprivate func stop(_ payout: Payout) async throws {
        try await treasurer(DownloadPayoutBatch(id: treasurer(CreatePayoutBatch()).id))
        try await treasurer(RejectPayout(id: payout.id))
    }
}
