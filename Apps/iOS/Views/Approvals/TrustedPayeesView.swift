import CollettaAPI
import CollettaModels
import SwiftUI

struct TrustedPayeesView: View {
    @Bindable var model: TrustedPayeesModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Section {
                Note(app.t("Payments to these need no approval, however large they are."))
                ResourceView(model.payees) {
                    ForEach($0, id: \.id) { row($0) }
                }
            }
            Section(app.t("Trust a member")) {
                Field(app.t("Name"), $model.text, kind: .username, error: model.action.error(in: "username"))
                ForEach(model.matches, id: \.id) { match($0) }
            }
            Section(app.t("Trust a bank account")) {
                Field(app.t("IBAN"), $model.account, kind: .reference, error: model.action.error(in: "account"))
                AsyncButton(app.t("Save")) { await model.trustAccount() }
            }
        }
        .page(app.t("Trusted payees"))
        .reporting(model.action)
        .task { await model.payees.load() }
        .task(id: model.text) { await model.search() }
    }

    private func row(_ payee: TrustedPayee) -> some View {
        let name = payee.member?.name ?? payee.iban ?? ""
        return RecordRow(title: name, details: []) {
            RiskyButton(app.t("Remove"), warning: name) { await model.remove(payee) }
        }
    }

    private func match(_ person: Person) -> some View {
        Button {
            Task { await model.trust(person) }
        } label: {
            PersonLabel(name: person.name, username: person.username, photo: person.photo)
        }
        .tint(Color.primary)
    }
}
