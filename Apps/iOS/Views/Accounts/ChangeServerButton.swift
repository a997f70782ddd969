import CollettaModels
import SwiftUI

struct ChangeServerButton: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        RiskyButton(app.t("Use another site"), warning: app.changeServerWarning) {
            await app.changeServer()
        }
    }
}
