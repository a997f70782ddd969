import SwiftUI

@main
struct CollettaApp: App {
    @UIApplicationDelegateAdaptor(AppDelegate.self) private var delegate

    var body: some Scene {
        WindowGroup { RootView().environment(delegate.app) }
    }
}
