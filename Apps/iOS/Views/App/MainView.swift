import CollettaModels
import SwiftUI

/// A tab bar in a narrow window, and a side bar in a wide one.
struct MainView: View {
    @Environment(AppModel.self) private var app
    @Environment(\.horizontalSizeClass) private var width
    @Environment(\.verticalSizeClass) private var height
    @Environment(\.scenePhase) private var scenePhase
    @State private var hadSideBar = false

    var body: some View {
        ZStack { layout }
            .onChange(of: hasSideBar, initial: true) { hadSideBar = hasSideBar }
    }

    /// A change of layout loses what was typed. So there is none when a phone is turned, nor in the background, where
    /// an iPad tries out other widths.
    private var hasSideBar: Bool {
        scenePhase == .background ? hadSideBar : (width == .regular && height == .regular)
    }

    @ViewBuilder private var layout: some View {
        if hasSideBar {
            NavigationSplitView {
                List(selection: Binding<AppTab?>(get: { app.tab }, set: { app.tab = $0 ?? app.tab })) {
                    ForEach(AppTab.allCases, id: \.self) { label(of: $0).tag($0) }
                }
                .navigationTitle(app.installation?.name ?? "")
            } detail: {
                TabStack(tab: app.tab).id(app.tab)
            }
        } else {
            TabView(selection: Bindable(app).tab) {
                ForEach(AppTab.allCases, id: \.self) { tab in
                    TabStack(tab: tab).tabItem { label(of: tab) }.tag(tab)
                }
            }
        }
    }

    private func label(of tab: AppTab) -> some View {
        switch tab {
        case .home: Label(app.t("Home"), systemImage: "house")
        case .search: Label(app.t("Search"), systemImage: "magnifyingglass")
        case .saved: Label(app.t("Saved"), systemImage: "bookmark")
        case .wallet: Label(app.t("Wallet"), systemImage: "wallet.pass")
        case .profile: Label(app.t("Profile"), systemImage: "person.crop.circle")
        }
    }
}

private struct TabStack: View {
    let tab: AppTab

    @Environment(AppModel.self) private var app

    var body: some View {
        PlaceStack(tab: tab) {
            root.toolbar { ToolbarItem(placement: .topBarTrailing) { bell } }
        }
    }

    @ViewBuilder private var root: some View {
        switch tab {
        case .home: Keep(HomeModel(app)) { HomeView(model: $0) }
        case .search: Keep(SearchModel(app)) { SearchView(model: $0) }
        case .saved: Keep(SavedModel(app)) { SavedView(model: $0) }
        case .wallet: Keep(WalletModel(app)) { WalletView(model: $0) }
        case .profile: AccountView()
        }
    }

    private var bell: some View {
        NavigationLink(value: Place.account(.inbox)) {
            HStack(spacing: 2) {
                Image(systemName: app.unread > 0 ? "bell.badge" : "bell")
                if app.unread > 0 { Text(String(app.unread)).monospacedDigit() }
            }
        }
        .accessibilityLabel(app.t("Notifications: \(app.unread) unread"))
    }
}
