import CollettaModels
import SwiftUI

struct ClaimLineFields: View {
    @Bindable var line: ClaimLineDraft
    let model: ClaimEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Section {
            if line.isJourney {
                Field(app.t("From where to where"), $line.text, error: model.error(in: "text", of: line))
                Field(
                    app.t("Kilometres"), $line.kilometres, kind: .amount, error: model.error(in: "kilometres", of: line)
                )
                Field(app.t("For each kilometre"), $line.rate, kind: .amount, error: model.error(in: "rate", of: line))
            } else {
                Field(app.t("Expense"), $line.text, error: model.error(in: "text", of: line))
                Field(app.t("Its amount"), $line.amount, kind: .amount, error: model.error(in: "amount", of: line))
            }
            Button(app.t("Remove")) { model.remove(line) }
        }
    }
}
