import CollettaAPI
import CollettaModels
import SwiftUI

struct PotSummary: View {
    let pot: Pot

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(pot.title).heading(.title3)
            ProgressView(value: pot.progress).accessibilityHidden(true)
            Text(app.t.summary(of: pot)).monospacedDigit().aside()
        }
        .multilineTextAlignment(.leading)
        .accessibilityElement(children: .combine)
    }
}

/// A row of a list.
struct PotLink: View {
    let pot: Pot

    var body: some View {
        NavigationLink(value: Place.giving(.pot(pot.id))) { PotSummary(pot: pot) }
    }
}

/// A cell of a grid.
struct PotCard: View {
    let pot: Pot

    var body: some View {
        NavigationLink(value: Place.giving(.pot(pot.id))) {
            VStack(spacing: 0) {
                Cover(pot: pot)
                PotSummary(pot: pot).padding()
            }
            .background(Palette.surface)
            .rounded()
        }
        .buttonStyle(.plain)
    }
}

/// As many columns as fit, and fewer as the text grows.
struct PotGrid<Cell: View>: View {
    let list: PagedList<Pot>
    let empty: Hint
    @ViewBuilder let cell: (Pot) -> Cell

    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        LazyVStack(spacing: 16) {
            PagedView(list: list, empty: empty) { pots in
                LazyVGrid(columns: [column], spacing: 16) {
                    ForEach(pots, id: \.id) { cell($0) }
                }
            }
        }
        .padding()
    }

    private var column: GridItem {
        GridItem(textSize.isAccessibilitySize ? .flexible() : .adaptive(minimum: 280), spacing: 16, alignment: .top)
    }
}
