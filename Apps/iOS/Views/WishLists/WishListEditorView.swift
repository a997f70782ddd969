import CollettaAPI
import CollettaModels
import SwiftUI

struct WishListEditorView: View {
    @Bindable var model: WishListEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                occasion
                if model.mayChoosePartner {
                    Section(app.t("It is for two people")) { PersonChooser(choice: model.partner, isOptional: true) }
                }
                if let list = model.list?.value {
                    wishes(of: list)
                    Section { deletion(of: list) }
                }
            }
        }
        .page(isNew ? app.t("Make a wish list") : app.t("Edit the list"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(isNew ? app.t("Make the list") : app.t("Save"), isBusy: model.action.isBusy) {
                await model.save()
            }
            .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var isNew: Bool { model.list == nil }

    private var occasion: some View {
        Section {
            Field(app.t("Occasion"), $model.title, error: model.action.error(in: "title"))
            Toggle(app.t("It has a date"), isOn: $model.hasDay)
            if model.hasDay { DatePicker(app.t("Date"), selection: $model.day, displayedComponents: .date) }
        } footer: {
            if model.hasDay {
                Text(app.t("Gifts are taken until a week later. A wish that falls short is then refunded."))
            }
        }
    }

    @ViewBuilder private func wishes(of list: WishList) -> some View {
        if !list.wishes.isEmpty {
            Section(app.t("On the list")) {
                ForEach(list.wishes, id: \.id) { wish in
                    row(wish, label: app.t("Take it off")) { await model.takeOff(wish) }
                }
            }
        }
        if !model.otherWishes.isEmpty {
            Section(app.t("Your other wishes")) {
                ForEach(model.otherWishes, id: \.id) { wish in
                    row(wish, label: app.t("Add it")) { await model.add(wish) }
                }
            }
        }
    }

    private func row(_ wish: Pot, label: String, work: @escaping Work) -> some View {
        HStack {
            Text(wish.title)
            Spacer()
            AsyncButton(label, work: work).buttonStyle(.bordered)
        }
    }

    private func deletion(of list: WishList) -> some View {
        RiskyButton(
            list.partner == nil ? app.t("Delete this list") : app.t("Leave this list"),
            warning: app.t("Your wishes stay, with their gifts, but this list's link no longer opens them.")
        ) { await model.delete() }
    }
}
