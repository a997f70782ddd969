import CollettaAPI
import CollettaModels
import SwiftUI

struct CardholderView: View {
    @Bindable var model: CardholderModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                Note(app.t("Stripe makes your cards, and must know who holds them. You only say so once."))
                if let note = model.issuerNote { Note(app.t("Stripe says: \(note)"), tone: .danger) }
                person
                Section {
                    AddressFields(address: $model.address, field: "address", action: model.action)
                    Field(app.t("State or province"), $model.region, error: model.action.error(in: "region"))
                }
                terms
            }
        }
        .page(app.t("Your details for Stripe"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var person: some View {
        Section {
            Field(app.t("First name"), $model.firstName, error: model.action.error(in: "firstName"))
            Field(app.t("Last name"), $model.lastName, error: model.action.error(in: "lastName"))
            Toggle(app.t("Birthday"), isOn: $model.givesBirthday)
            if model.givesBirthday {
                DatePicker(app.t("Date"), selection: $model.birthday, displayedComponents: .date)
            }
            Field(app.t("Phone"), $model.phone, kind: .phone, error: model.action.error(in: "phone"))
        } footer: {
            Text(app.t("Stripe sends the codes for online payments there."))
        }
    }

    private var terms: some View {
        Section {
            if let link = model.terms { Link(app.t("The terms of Stripe's cards"), destination: link) }
            Toggle(app.t("I accept these terms, and that Stripe gets these details"), isOn: $model.acceptsTerms)
            if let error = model.action.error(in: "termsAccepted") { Note(error, tone: .danger) }
        }
    }
}
