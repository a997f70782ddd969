import CollettaAPI
import CollettaModels
import SwiftUI

struct PotEditorView: View {
    @Bindable var model: PotEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                words
                pictures
                terms
                audience
            }
        }
        .page(title)
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
        .task(id: model.title) { await model.suggest() }
    }

    private var isNewWish: Bool { model.isNew && model.kind == .wish }

    private var title: String {
        switch model.kind {
        case .campaign: model.isNew ? app.t("Start a campaign") : app.t("Edit the campaign")
        case .wish: model.isNew ? app.t("Make a wish") : app.t("Edit the wish")
        }
    }

    private var words: some View {
        Section {
            Field(
                isNewWish ? app.t("A title, or a link from any shop") : app.t("Title"), $model.title,
                error: model.action.error(in: "title"))
            ForEach(Array(model.suggestions.enumerated()), id: \.offset) { suggestion($0.element) }
            Field(app.t("Story"), $model.story, kind: .story, error: model.action.error(in: "description"))
        }
    }

    private func suggestion(_ product: Product) -> some View {
        Button {
            Task { await model.choose(product) }
        } label: {
            VStack(alignment: .leading, spacing: 2) {
                Label(product.title, systemImage: "sparkles")
                if let price = product.price { Text(app.t.money(price)).aside() }
                if let note = product.note { Text(note).aside() }
            }
        }
    }

    private var pictures: some View {
        Section(app.t("Pictures")) {
            ForEach(model.pictures, id: \.self) { picture in
                HStack(spacing: 12) {
                    RemotePicture(id: picture).frame(width: 88, height: 66).rounded()
                    Button(app.t("Remove the picture")) { model.removePicture(picture) }.buttonStyle(.borderless)
                }
            }
            if model.mayAddPicture { PhotoButton(title: app.t("Add a picture")) { await model.addPicture($0) } }
        }
    }

    private var terms: some View {
        Section {
            Field(app.t("Amount needed"), $model.goal, kind: .amount, error: model.action.error(in: "goal"))
            Toggle(app.t("Deadline"), isOn: $model.hasDeadline)
            if model.hasDeadline {
                DatePicker(app.t("Last day"), selection: $model.deadline, displayedComponents: .date)
            }
            if let error = model.action.error(in: "deadline") { Note(error, tone: .danger) }
            if model.kind == .campaign { Toggle(app.t("All or nothing"), isOn: $model.allOrNothing) }
        } footer: {
            if model.kind == .wish || model.allOrNothing {
                Text(app.t("If the amount is not reached by then, every gift is refunded."))
            }
        }
    }

    @ViewBuilder private var audience: some View {
        Section {
            Picker(app.t("Who can see it"), selection: $model.visibility) {
                ForEach(model.visibilities, id: \.self) { Text(app.t.name(of: $0)).tag($0) }
            }
            if model.visibility == .chosen {
                PagedRows(list: model.friends, empty: Hint(title: app.t("No friends here yet"), symbol: "person.2")) {
                    Toggle($0.name, isOn: isChosen($0))
                }
            }
        }
        if isNewWish {
            Section(app.t("Make it a surprise for someone")) {
                Field(
                    app.t("Their username"), $model.surpriseFor, kind: .username,
                    error: model.action.error(in: "surpriseFor"))
            }
        }
    }

    private func isChosen(_ friend: Person) -> Binding<Bool> {
        Binding(get: { model.chosenFriends.contains(friend.username) }, set: { _ in model.toggle(friend) })
    }
}
