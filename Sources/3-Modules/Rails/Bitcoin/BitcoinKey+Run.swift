import CollettaAPI
import Giving
import Kernel
import Storage

extension ListBitcoinKeys: Query {
    package func run(in context: ReadContext) throws -> Page<BitcoinKey> {
        let keys = try context.bitcoinOrders.keys().map { key -> BitcoinKey in
            try BitcoinKey(
                id: key.wallet, isPresent: key.wallet == context.environment.bitcoin?.walletName,
                isWatched: key.isWatched, firstAddress: context.db.firstAddress(of: key.wallet),
                gapLimit: context.db.gapLimit(of: key.wallet),
                blocksMissingUntil: key.isWatched ? key.missingUntil : nil, areUnspentCoinsCredited: key.isSearched)
        }
        return Page(items: keys)
    }
}

extension SkipMissingBlocks: Command {
    package var clearance: Clearance { .none(because: "It moves no money, and the coins stay in the club's wallet.") }

    package func run(in context: WriteContext) throws -> Done {
        var key = try context.db.bitcoinKey(id)
        guard let block = key.missingBlock else { throw Problem(.wrongState, "No blocks are missing.") }
        key.advance(to: block)
        try context.db.save(key)
        return Done()
    }

    package func finish(_ output: Done, on stage: Stage) async throws -> Done {
        try await stage.bitcoinChain.pollNow()
        return output
    }
}

extension StopWatchingBitcoinKey: Command {
    package var clearance: Clearance { .none(because: "It moves no money, and starting with the key undoes it.") }

    package func run(in context: WriteContext) throws -> Done {
        var key = try context.db.bitcoinKey(id)
        guard key.wallet != context.environment.bitcoin?.walletName else {
            throw Problem(.wrongState, "New gifts are paid to this key. Start the server with another one first.")
        }
        key.isWatched = false
        try context.db.save(key)
        return Done()
    }

    package func finish(_ output: Done, on stage: Stage) async throws -> Done {
        try await stage.bitcoinChain.pollNow()
        return output
    }
}

extension BitcoinChain {
    /// So that a failure which the operator has just dealt with is no longer shown.
    fileprivate func pollNow() async throws {
        try await PollProvider(name: BitcoinRail().name).runToTheEnd(on: stage.dispatcher.ownStage)
    }
}
