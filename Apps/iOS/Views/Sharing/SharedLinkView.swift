import CollettaAPI
import CollettaModels
import SwiftUI

struct SharedLinkView: View {
    let model: SharedLinkModel

    var body: some View {
        VStack {
            ResourceView(model.destination, retry: model.open) { GivingPlaceView(place: $0) }
        }
        .task { await model.open() }
    }
}
