import CollettaAPI
import Formats
import Kernel
import Languages
import Storage

extension SuggestProducts: Query {
    package func run(in context: ReadContext) throws -> Page<Product> {
        guard let search = try Search(q, in: .products, table: "products", db: context.db) else {
            return Page(items: [])
        }
        return Page(
            items: try context.products.list(
                from:
                    "\(Search.source) CROSS JOIN products WHERE \(search.condition) ORDER BY \(Search.key) DESC LIMIT 8"
            ))
    }
}

extension GetProduct: Query {
    package func run(in context: ReadContext) throws -> Product {
        try context.products.list(from: "products WHERE id = \(id)").first.orNotFound()
    }
}

extension ReadShopPage: StagedQuery {
    package func run(on stage: Stage) async throws -> Product {
        let address = try Input.webAddress(link)
        let found = try await stage.callOut { try stage.environment.fetcher.product(at: address) }
        return try await stage.read { context in
            let price = found.price(in: context.installation.currency)
            var note: Message?
            if price == nil, let amount = found.price {
                let shown = amount + (found.currency.map { " " + $0 } ?? "")
                note = Message(
                    "The shop asks \(shown). Enter what that is in \(context.installation.currency.description).")
            } else if price == nil {
                note = Message("The page names no price. Enter the amount yourself.")
            }
            return Product(
                title: found.title, description: found.description, price: price, shopLink: address.text,
                pictureLinks: found.images,
                note: note.map(context.language.callAsFunction))
        }
    }
}

extension ImportPicture: StagedCommand {
    package var clearance: Clearance { .none(because: "It only stores a file.") }

    package func prepare(on stage: Stage) async throws -> ID<Picture> {
        let own = stage.environment.publicURL + "/pictures/"
        if link.hasPrefix(own) {
            return try await stage.pictureFiles.storeCopy(
                of: ID(String(link.dropFirst(own.count).prefix { $0 != "/" })))
        }
        let address = try Input.webAddress(link)
        let file = try await stage.callOut { try stage.environment.fetcher.fetch(address, limitBytes: 10 << 20) }
        return try await stage.pictureFiles.store(picture: file.content)
    }

    package func run(_ id: ID<Picture>, in context: WriteContext) throws -> Outcome<Picture> {
        .done(try context.pictures.register(id))
    }

    package func discard(_ id: ID<Picture>, on stage: Stage) async {
        await stage.pictureFiles.discard(id)
    }
}
