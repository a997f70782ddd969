import CollettaAPI
import CollettaModels
import SwiftUI

struct RootView: View {
    @Environment(AppModel.self) private var app
    @Environment(\.openURL) private var openURL
    @Environment(\.scenePhase) private var scenePhase
    @State private var isIntroOver = false
    /// Keeps a member's screens out of the app switcher, and out of sight until the app knows whether it locks.
    @State private var isCovered = false

    var body: some View {
        ZStack {
            stage
            if showsIntro { LaunchView { isIntroOver = true }.zIndex(1) }
            if isCovered { Palette.giftCard.ignoresSafeArea().zIndex(2) }
        }
        .animation(.easeOut(duration: 0.25), value: showsIntro)
        .sheet(isPresented: Binding(get: { app.approval != nil }, set: { _ in })) { ApprovalSheet() }
        .environment(\.locale, app.me.map { Locale(identifier: $0.language) } ?? Locale.current)
        // It runs again whenever the view reappears, as from under a full-screen presentation.
        .task { if app.stage == .launching { await app.launch() } }
        .onOpenURL { app.open($0) }
        .onChange(of: scenePhase) { follow(scenePhase) }
        .onChange(of: app.externalLink) {
            if let link = app.externalLink { openURL(link) }
            app.externalLink = nil
        }
    }

    private var showsIntro: Bool { !isIntroOver || app.stage == .launching }

    private func follow(_ phase: ScenePhase) {
        if phase == .background {
            app.enterBackground()
            isCovered = app.hasPIN
        } else if phase == .active {
            app.enterForeground()
            isCovered = false
            Task { await app.refresh() }
        }
    }

    @ViewBuilder private var stage: some View {
        switch app.stage {
        case .launching: Palette.paper
        case .unreachable(let failure):
            VStack {
                FailureView(failure: failure) { await app.launch() }
                ChangeServerButton()
            }
            .padding()
            .background(Palette.paper)
        case .needsServer, .signedOut, .locked: PlaceStack(tab: app.tab) { EntryView(offersMore: true) }
        // One member's screens must not stay for the next, who may come in by a reset link.
        case .signedIn: MainView().id(app.me?.id)
        }
    }
}
