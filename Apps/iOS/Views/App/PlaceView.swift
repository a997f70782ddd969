import CollettaModels
import SwiftUI

/// The screen of a place, with its model.
struct PlaceView: View {
    let place: Place

    var body: some View {
        switch place {
        case .giving(let place): GivingPlaceView(place: place)
        case .spending(let place): SpendingPlaceView(place: place)
        case .account(let place): AccountPlaceView(place: place)
        }
    }
}
