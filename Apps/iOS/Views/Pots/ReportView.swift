import CollettaAPI
import CollettaModels
import SwiftUI

struct ReportView: View {
    @Bindable var model: ReportModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            if model.isSent {
                Note(app.t("Thank you. The people who run this site will look at it."), tone: .good)
            } else {
                Field(
                    app.t("What is wrong with it?"), $model.reason, kind: .story,
                    error: model.action.error(in: "reason"))
            }
        }
        .page(app.t("Report"))
        .reporting(model.action)
        .bottomBar {
            if !model.isSent {
                PrimaryButton(app.t("Send the report"), isBusy: model.action.isBusy) { await model.send() }
            }
        }
    }
}
