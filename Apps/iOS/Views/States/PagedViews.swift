import CollettaModels
import SwiftUI

/// A paged list in any layout, with its phases and the way to its next page.
struct PagedView<Item: Codable & Sendable, Content: View>: View {
    let list: PagedList<Item>
    var empty: Hint?
    /// Off where something else follows the list, which could otherwise never be reached.
    var isEndless = true
    @ViewBuilder let content: ([Item]) -> Content

    @Environment(AppModel.self) private var app

    var body: some View {
        PhaseView(list.phase, empty: empty, retry: list.load) {
            if let failure = list.failure { Note(failure.message, tone: .warning) }
            content(list.items)
            if list.hasMore {
                AsyncButton(app.t("Show more")) { await list.loadMore() }
                    .onAppear {
                        if isEndless { Task { await list.loadMore() } }
                    }
            }
        }
    }
}

/// A paged list as the rows of a `List`.
struct PagedRows<Item: Codable & Sendable, Row: View>: View {
    let list: PagedList<Item>
    var empty: Hint?
    var isEndless = true
    @ViewBuilder let row: (Item) -> Row

    var body: some View {
        PagedView(list: list, empty: empty, isEndless: isEndless) { items in
            ForEach(Array(items.enumerated()), id: \.offset) { row($0.element) }
        }
    }
}

/// A section that is left out while its list is empty.
struct PagedSection<Item: Codable & Sendable, Row: View>: View {
    let title: String
    let list: PagedList<Item>
    @ViewBuilder let row: (Item) -> Row

    var body: some View {
        if list.phase != .empty {
            Section(title) { PagedRows(list: list, isEndless: false, row: row) }
        }
    }
}
