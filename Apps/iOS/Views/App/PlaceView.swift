import CollettaModels
import SwiftUI

/// The screen of a place, with its model. One that needs a sign-in asks for that first.
struct PlaceView: View {
    let place: Place

    @Environment(AppModel.self) private var app

    var body: some View {
        if app.mayShow(place) { screen } else { EntryView() }
    }

    @ViewBuilder private var screen: some View {
        switch place {
        case .giving(let place): GivingPlaceView(place: place)
        case .spending(let place): SpendingPlaceView(place: place)
        case .account(let place): AccountPlaceView(place: place)
        }
    }
}
