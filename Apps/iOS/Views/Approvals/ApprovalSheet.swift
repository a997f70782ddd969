import CollettaModels
import SwiftUI

/// Stays up until the step that waits for it has its answer.
struct ApprovalSheet: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationStack {
            if let model = app.approval {
                ApprovalView(model: model, isInSheet: true).navigationBarTitleDisplayMode(.inline)
            }
        }
        .interactiveDismissDisabled()
    }
}
