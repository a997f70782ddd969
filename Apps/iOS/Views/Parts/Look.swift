import SwiftUI

/// The web app's colours. Their light and dark values are in the asset catalogue.
enum Palette {
    static let paper = Color("Paper")
    static let surface = Color("Surface")
    static let accent = Color("AccentColor")
    static let onAccent = Color("OnAccent")
    static let warning = Color("Warning")
    static let danger = Color("Danger")
    static let giftCard = Color("GiftCard")
    static let campaignCard = Color("CampaignCard")
    static let linkedCard = Color("LinkedCard")
    static let stoppedCard = Color("StoppedCard")
    static let foil = Color("Foil")
}

extension View {
    func page(_ title: String) -> some View {
        scrollContentBackground(.hidden)
            .scrollDismissesKeyboard(.interactively)
            .background(Palette.paper)
            .navigationTitle(title)
    }

    func heading(_ style: Font.TextStyle = .title2) -> some View {
        font(.system(style, design: .serif, weight: .semibold))
    }

    func aside() -> some View { font(.subheadline).foregroundStyle(.secondary) }

    func rounded() -> some View { clipShape(RoundedRectangle(cornerRadius: 16)) }

    /// Foil on a dark ground, read by VoiceOver as one.
    func cardFace(_ ground: Color) -> some View {
        foregroundStyle(Palette.foil)
            .padding(24)
            .frame(maxWidth: .infinity, alignment: .leading)
            .background(ground)
            .rounded()
            .accessibilityElement(children: .combine)
    }

    /// For a row of a list that draws its own background.
    func bareRow() -> some View { listRowInsets(EdgeInsets()).listRowBackground(Color.clear) }

    /// Keeps a screen's main button in the thumb's reach.
    func bottomBar<Bar: View>(@ViewBuilder _ bar: () -> Bar) -> some View {
        safeAreaInset(edge: .bottom) {
            bar().frame(maxWidth: 480).padding().frame(maxWidth: .infinity).background(Palette.paper)
        }
    }
}
