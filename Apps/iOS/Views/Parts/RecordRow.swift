import SwiftUI

/// A device, sign-in or the like, with what can be done to it. Each button takes its own taps, and not the row's.
struct RecordRow<Buttons: View>: View {
    let title: String
    let details: [String?]
    @ViewBuilder let buttons: () -> Buttons

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(title)
            if !details.isEmpty { Text(details.compactMap { $0 }.joined(separator: " · ")).aside() }
            buttons().buttonStyle(.bordered)
        }
    }
}
