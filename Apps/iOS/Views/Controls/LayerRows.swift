import CollettaAPI
import CollettaModels
import SwiftUI

/// What each layer restricts, and who set it.
struct LayerRows: View {
    let layers: [CardLayer]

    @Environment(AppModel.self) private var app

    var body: some View {
        ForEach(Array(layers.enumerated()), id: \.offset) { row($0.element) }
    }

    private func row(_ layer: CardLayer) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            ForEach(app.t.restrictions(of: layer.controls, on: layer.scope), id: \.self) { Text($0) }
            Text(origin(of: layer)).aside()
            ForEach(layer.notes ?? [], id: \.self) { Note($0, tone: .warning) }
        }
        .accessibilityElement(children: .combine)
    }

    private func origin(of layer: CardLayer) -> String {
        let author = app.t("Set by \(app.t.author(of: layer))")
        return author + " · " + app.t.name(of: layer.scope)
    }
}
