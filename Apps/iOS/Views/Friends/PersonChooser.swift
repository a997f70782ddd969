import CollettaAPI
import CollettaModels
import SwiftUI

/// The rows of a form in which a member is picked.
struct PersonChooser: View {
    @Bindable var choice: PersonChoice
    /// Then nobody is offered until something is typed.
    var isOptional = false

    @Environment(AppModel.self) private var app

    var body: some View {
        if let person = choice.chosen {
            HStack {
                label(of: person)
                Spacer()
                Button(app.t("Remove")) { choice.chosen = nil }.buttonStyle(.borderless)
            }
        } else {
            Field(app.t("Search by name"), $choice.text, kind: .reference, error: choice.failure?.message)
                .task(id: choice.text) { await choice.search() }
            if !isOptional || !choice.text.isEmpty {
                ForEach(choice.candidates, id: \.id) { candidate($0) }
            }
        }
    }

    private func candidate(_ person: Person) -> some View {
        Button {
            choice.chosen = person
        } label: {
            label(of: person).foregroundStyle(Color.primary)
        }
    }

    private func label(of person: Person) -> some View {
        PersonLabel(name: person.name, username: person.username, photo: person.photo)
    }
}
