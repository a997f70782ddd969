import SwiftUI

/// A heart drops into the bowl.
struct LaunchView: View {
    let onEnd: @MainActor () -> Void

    @Environment(\.accessibilityReduceMotion) private var reducesMotion
    @State private var hasDropped = false

    var body: some View {
        ZStack {
            Palette.giftCard
            Circle().trim(from: 0, to: 0.5).frame(width: 120, height: 120)
            Image(systemName: "heart.fill")
                .font(.system(size: 52))
                .offset(y: hasDropped || reducesMotion ? -36 : -160)
                .opacity(hasDropped ? 1 : 0)
        }
        .foregroundStyle(Palette.foil)
        .ignoresSafeArea()
        .animation(.spring(duration: 0.5, bounce: 0.4), value: hasDropped)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: "Colletta"))
        .task {
            hasDropped = true
            try? await Task.sleep(for: .milliseconds(700))
            onEnd()
        }
    }
}
