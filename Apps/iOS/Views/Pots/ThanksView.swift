import CollettaAPI
import CollettaModels
import SwiftUI

struct ThanksView: View {
    @Bindable var model: ThanksModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Section {
                Field(app.t("Your words"), $model.text, kind: .story, error: model.action.error(in: "text"))
            } footer: {
                Text(app.t("It appears on the page, and reaches those who gave."))
            }
            PictureDraftsSection(drafts: model.pictures)
        }
        .page(app.t("Say thanks"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Send my thanks"), isBusy: model.action.isBusy) { await model.send() } }
    }
}
