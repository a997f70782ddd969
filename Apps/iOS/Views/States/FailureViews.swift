import CollettaModels
import SwiftUI

struct FailureView: View {
    let failure: Failure
    let retry: Work

    @Environment(AppModel.self) private var app

    var body: some View {
        ContentUnavailableView {
            Label(
                app.t("That did not work"),
                systemImage: failure.kind == .noNetwork ? "wifi.slash" : "exclamationmark.triangle")
        } description: {
            Text(failure.message)
        } actions: {
            AsyncButton(app.t("Try again"), work: retry).buttonStyle(.bordered)
        }
    }
}

extension View {
    /// Shows, and has VoiceOver say, what was wrong with the last step. An alert could not appear while the approval
    /// sheet is closing, so it is a banner.
    func reporting(_ action: Action) -> some View {
        safeAreaInset(edge: .top, spacing: 0) { FailureBanner(action: action) }
            .onChange(of: action.failure) {
                if let failure = action.failure { AccessibilityNotification.Announcement(failure.message).post() }
            }
    }
}

private struct FailureBanner: View {
    let action: Action

    @Environment(AppModel.self) private var app

    var body: some View {
        if let failure = action.failure {
            HStack {
                Note(failure.message, tone: failure.kind == .awaitsOwners ? .plain : .danger)
                Spacer()
                Button {
                    action.failure = nil
                } label: {
                    Image(systemName: "xmark").frame(width: 44, height: 44)
                }
                .accessibilityLabel(app.t("Hide"))
            }
            .padding(.horizontal)
            .padding(.vertical, 4)
            .background(Palette.surface)
        }
    }
}
