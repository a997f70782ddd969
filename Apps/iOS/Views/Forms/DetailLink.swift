import CollettaModels
import SwiftUI

/// A row that leads to a screen, and says what is there.
struct DetailLink: View {
    let title: String
    let detail: String?
    let place: Place

    var body: some View {
        NavigationLink(value: place) {
            VStack(alignment: .leading, spacing: 2) {
                Text(title)
                if let detail, !detail.isEmpty { Text(detail).aside() }
            }
        }
    }
}
