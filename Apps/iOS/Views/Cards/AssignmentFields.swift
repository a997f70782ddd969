import CollettaAPI
import CollettaModels
import SwiftUI

struct AssignmentFields: View {
    let organisation: Organisation
    @Binding var holder: String
    @Binding var group: ID<OrganisationGroup>?

    @Environment(AppModel.self) private var app

    var body: some View {
        Section {
            MemberPicker(title: app.t("Holder"), people: organisation.people, username: $holder)
            if !organisation.groups.isEmpty {
                Picker(app.t("Group"), selection: $group) {
                    Text(app.t("No group")).tag(ID<OrganisationGroup>?.none)
                    ForEach(organisation.groups, id: \.id) { Text($0.name).tag(ID<OrganisationGroup>?.some($0.id)) }
                }
            }
        }
    }
}
