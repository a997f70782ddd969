import CollettaAPI
import CollettaModels
import SwiftUI

/// Picks one of a few people by face and name.
struct MemberPicker: View {
    let title: String
    let people: [Person]
    /// Empty for nobody.
    @Binding var username: String
    var isOptional = false

    @Environment(AppModel.self) private var app

    var body: some View {
        Picker(title, selection: $username) {
            if isOptional || username.isEmpty { Text(app.t("Nobody")).tag("") }
            ForEach(people, id: \.username) { person in
                PersonLabel(name: person.name, username: person.username, photo: person.photo).tag(person.username)
            }
        }
        .pickerStyle(.navigationLink)
    }
}
