import CollettaAPI
import Foundation
import Observation

/// Finds products for a typed title or a pasted link. One is looked at before anything is taken from it.
@MainActor @Observable public final class ShopSearch {
    public private(set) var suggestions: [Product] = []
    /// Why a pasted link could not be read.
    public private(set) var failure: Failure?
    /// Shown as a sheet, with its page at the shop.
    public private(set) var shown: Product?

    private let app: AppModel
    private var typed = ""
    private var takenTitle: String?

    init(_ app: AppModel) {
        self.app = app
    }

    public var page: URL? { shown?.shopLink.flatMap { URL(string: $0) } }

    public func look(at suggestion: Product) async {
        shown = suggestion
        guard let id = suggestion.id, let whole = try? await app.send(GetProduct(id: id)) else { return }
        if shown?.id == id { shown = whole }
    }

    public func putBack() { shown = nil }

    /// Suggestions for a title that fail are simply absent.
    func search(for text: String) async {
        let query = text.oneLine
        typed = query
        failure = nil
        guard !query.isEmpty, text != takenTitle else {
            suggestions = []
            return
        }
        guard await pauseForTyping() else { return }
        let isLink = query.contains("https://") || query.contains("http://")
        do {
            let found = try await products(for: query, isLink: isLink)
            if typed == query { suggestions = found }
        } catch {
            guard typed == query, !Task.isCancelled else { return }
            suggestions = []
            if isLink { failure = Failure(error, app.t) }
        }
    }

    func take() -> Product? {
        let product = shown
        shown = nil
        suggestions = []
        takenTitle = product?.title
        return product
    }

    private func products(for query: String, isLink: Bool) async throws -> [Product] {
        if isLink { return [try await app.send(ReadShopPage(link: query))] }
        return try await app.send(SuggestProducts(q: query)).items
    }
}
