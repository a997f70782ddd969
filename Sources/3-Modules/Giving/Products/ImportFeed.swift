import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

/// Downloads a feed to a temporary file, stores its products in short transactions, and sets itself for tomorrow.
struct ImportFeed: BackgroundJob {
    static let kind = "import-feed"
    static let isDiscardable = false
    static let queue = JobQueue.feeds

    var feed: ID<ShopFeed>
    var round: Int

    private static let limitBytes = 1 << 30
    private static let stepDuration = Duration.milliseconds(30)

    private struct Superseded: Error {}

    func run(on stage: Stage) async throws {
        do {
            var count = 0
            var failure = String?.none
            do {
                count = try await importProducts(on: stage)
            } catch let problem as Problem {
                failure = problem.message.description
            }
            try await step(on: stage) { [count, failure] in try finish(count: count, failure: failure, in: $0) }
        } catch is Superseded {
            return
        }
    }

    private func importProducts(on stage: Stage) async throws -> Int {
        let link: String? = try await step(on: stage) { context in
            try context.db.execute("UPDATE shop_feeds SET is_refreshing = 1, percent_done = 0 WHERE id = \(feed)")
            return try context.db.value("SELECT link FROM shop_feeds WHERE id = \(feed)")
        }
        let address = try Input.webAddress(link ?? "")
        let file = try Self.temporaryFile()
        let reader = FeedReader()
        let size = try await stage.callOut {
            try stage.environment.fetcher.download(address, limitBytes: Self.limitBytes, to: file)
            defer { try? file.seek(toOffset: 0) }
            return try Int(file.seekToEnd())
        }
        var count = 0
        var done = 0
        while true {
            let (bytes, products) = try await stage.compute {
                let piece = try file.read(upToCount: 256 << 10) ?? Data()
                return (piece.count, try reader.read(piece))
            }
            count = count + products.count
            done = done + bytes
            var rest = products[...]
            while !rest.isEmpty {
                try Task.checkCancellation()
                rest = try await step(on: stage) { [rest, done] in
                    try keep(rest, percent: done * 100 / max(size, 1), in: $0)
                }
            }
            guard bytes == 0 else { continue }
            guard count > 0 else {
                throw Problem(.unreadableFile, "The feed holds no product with a title and a link.")
            }
            return count
        }
    }

    /// Returns those that it had no time for.
    private func keep(_ products: ArraySlice<ShopProduct>, percent: Int, in context: WriteContext) throws -> ArraySlice<
        ShopProduct
    > {
        var rest = products
        let deadline = ContinuousClock.now + Self.stepDuration
        while let product = rest.popFirst() {
            try context.products.keep(product, of: feed, round: round)
            if ContinuousClock.now > deadline { break }
        }
        try context.db.execute("UPDATE shop_feeds SET percent_done = \(percent) WHERE id = \(feed)")
        return rest
    }

    private func finish(count: Int, failure: String?, in context: WriteContext) throws {
        let success: SQL =
            failure == nil ? ", products = \(count), refreshed_at = \(context.now), percent_done = 100" : ""
        try context.db.execute(
            "UPDATE shop_feeds SET round = round + 1, is_refreshing = 0, error = \(failure) \(success) WHERE id = \(feed)"
        )
        if failure == nil { try DeleteOldProducts(feed: feed, round: round).run(in: context) }
        try context.enqueue(Self(feed: feed, round: round + 1), afterSeconds: 86_400)
    }

    @discardableResult
    private func step<Value: Sendable>(on stage: Stage, _ body: @escaping @Sendable (WriteContext) throws -> Value)
        async throws -> Value
    {
        try await stage.write { context in
            guard try context.db.round(of: feed) == round else { throw Superseded() }
            return try body(context)
        }
    }

    /// It has no name, so it goes with its handle even if the process is killed.
    private static func temporaryFile() throws -> FileHandle {
        let url = FileManager.default.temporaryDirectory.appending(path: "colletta-\(UUID())")
        try Data().write(to: url, options: .withoutOverwriting)
        defer { try? FileManager.default.removeItem(at: url) }
        return try FileHandle(forUpdating: url)
    }
}

/// Deletes a feed's products from before a round, some at a time.
struct DeleteOldProducts: DatabaseJob {
    static let kind = "delete-old-products"

    var feed: ID<ShopFeed>
    var round: Int

    private static let batch = 50

    func run(in context: WriteContext) throws {
        if try context.db.deleteProducts(where: "feed_id = \(feed) AND round < \(round) LIMIT \(Self.batch)")
            == Self.batch
        {
            try context.enqueue(self)
        }
    }
}
