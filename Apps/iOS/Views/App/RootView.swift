import CollettaModels
import SwiftUI

struct RootView: View {
    @Environment(AppModel.self) private var app
    @Environment(\.openURL) private var openURL
    @Environment(\.scenePhase) private var scenePhase
    @State private var isIntroOver = false

    var body: some View {
        ZStack {
            stage
            if showsIntro { LaunchView { isIntroOver = true }.zIndex(1) }
        }
        .animation(.easeOut(duration: 0.25), value: showsIntro)
        .sheet(isPresented: Binding(get: { app.approval != nil }, set: { _ in })) { ApprovalSheet() }
        .environment(\.locale, app.me.map { Locale(identifier: $0.language) } ?? Locale.current)
        .task { await app.launch() }
        .onOpenURL { app.open($0) }
        .onChange(of: scenePhase) {
            if scenePhase == .active { Task { await app.refresh() } }
        }
        .onChange(of: app.externalLink) {
            if let link = app.externalLink { openURL(link) }
            app.externalLink = nil
        }
    }

    private var showsIntro: Bool { !isIntroOver || app.stage == .launching }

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
        case .needsServer, .signedOut: NavigationStack { Keep(WelcomeModel(app)) { WelcomeView(model: $0) } }
        case .signedIn: MainView()
        }
    }
}
