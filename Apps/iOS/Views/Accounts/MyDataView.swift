import CollettaModels
import SwiftUI

struct MyDataView: View {
    @Bindable var model: MyDataModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Section {
                if let export = model.export {
                    FileShareButton(title: app.t("Save or share the file"), name: "colletta.json", content: export)
                } else {
                    AsyncButton(app.t("Download my data")) { await model.download() }
                }
            }
            Section(app.t("Delete this account")) {
                Text(erased)
                kept
                CurrentPasswordField(text: $model.currentPassword, action: model.action)
                RiskyButton(app.t("Delete my account"), warning: erased) { await model.deleteAccount() }
            }
        }
        .disabled(model.action.isBusy)
        .page(app.t("Your data"))
        .reporting(model.action)
    }

    private var erased: String {
        app.t("Your profile, campaigns, wishes, comments, messages and saved bank account are erased for good.")
    }

    private var kept: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(app.t("This stays, and the staff can see it:"))
            Text(app.t("Every amount that you gave, sent or received, since the books must add up."))
            Text(
                app.t(
                    "Your name and account number in the bank's lines, in payouts and refunds, and so in the journal, since bookkeeping must keep them."
                ))
            Text(
                app.t(
                    "As evidence: what you approved, the time and network address of your steps, and what operators did under your username."
                ))
        }
        .aside()
    }
}
