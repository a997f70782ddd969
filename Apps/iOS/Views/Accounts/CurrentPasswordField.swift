import CollettaModels
import SwiftUI

/// Left out for a member who has no password, for whom a recent sign-in stands in.
struct CurrentPasswordField: View {
    let text: Binding<String>
    let action: Action

    @Environment(AppModel.self) private var app

    var body: some View {
        if app.me?.hasPassword == true {
            Field(app.t("Current password"), text, kind: .password, error: action.error(in: "currentPassword"))
        }
    }
}
