import CollettaModels
import SwiftUI

/// A first screen, and the places of a tab on top of it.
struct PlaceStack<Root: View>: View {
    let tab: AppTab
    @ViewBuilder let root: () -> Root

    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationStack(path: Binding<[Place]>(get: { app.paths[tab] ?? [] }, set: { app.paths[tab] = $0 })) {
            root().navigationDestination(for: Place.self) { place in
                PlaceView(place: place).id(place).navigationBarTitleDisplayMode(.inline)
            }
        }
    }
}
