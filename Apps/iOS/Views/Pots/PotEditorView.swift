import CollettaAPI
import CollettaModels
import SwiftUI

struct PotEditorView: View {
    @Bindable var model: PotEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                if model.plansSurprise { recipients }
                words
                PictureDraftsSection(drafts: model.pictures)
                if !model.isForList {
                    terms
                    audience
                }
            }
        }
        .page(title)
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .sheet(isPresented: isLookingAtShop) {
            ShopPageView(shop: model.shop) { await model.takeFromShop() }
        }
        .task { await model.load() }
        .task(id: model.title) { await model.suggest() }
    }

    private var isNewWish: Bool { model.isNew && model.kind == .wish }

    private var isLookingAtShop: Binding<Bool> {
        Binding(get: { model.shop.shown != nil }, set: { _ in model.shop.putBack() })
    }

    private var title: String {
        switch model.purpose {
        case .new(.campaign): app.t("Start a campaign")
        case .new(.wish), .wishOnList: app.t("Make a wish")
        case .surprise: app.t("Plan a surprise")
        case .edit where model.phase != .loaded: app.t("Edit")
        case .edit: model.kind == .wish ? app.t("Edit the wish") : app.t("Edit the campaign")
        }
    }

    @ViewBuilder private var recipients: some View {
        Section(app.t("Who is it for?")) {
            PersonChooser(choice: model.recipient)
            if model.recipient.chosen != nil {
                Note(app.t("They learn nothing until it is revealed, and get the money if the amount is reached."))
            }
        }
        if model.recipient.chosen != nil {
            Section(app.t("It is for two people")) { PersonChooser(choice: model.secondRecipient, isOptional: true) }
        }
    }

    private var words: some View {
        Section {
            Field(
                isNewWish ? app.t("A title, or a link from any shop") : app.t("Title"), $model.title,
                error: model.action.error(in: "title") ?? model.shop.failure?.message)
            ForEach(Array(model.shop.suggestions.enumerated()), id: \.offset) { suggestion($0.element) }
            Field(app.t("Amount needed"), $model.goal, kind: .amount, error: model.action.error(in: "goal"))
            Field(app.t("Story"), $model.story, kind: .story, error: model.action.error(in: "description"))
            if model.kind == .wish {
                Field(
                    app.t("Link to the shop"), $model.shopLink, kind: .link, error: model.action.error(in: "shopLink"))
            }
        }
    }

    private func suggestion(_ product: Product) -> some View {
        Button {
            Task { await model.shop.look(at: product) }
        } label: {
            VStack(alignment: .leading, spacing: 2) {
                Label(product.title, systemImage: "sparkles")
                if let price = product.price { Text(app.t.money(price)).aside() }
            }
        }
    }

    private var terms: some View {
        Section {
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
            if !model.organisations.isEmpty { owner }
            Picker(app.t("Who can see it"), selection: $model.visibility) {
                ForEach(model.visibilities, id: \.self) { Text(model.name(of: $0)).tag($0) }
            }
            if model.visibility == .chosen {
                PagedRows(list: model.friends, empty: Hint(title: app.t("No friends here yet"), symbol: "person.2")) {
                    Toggle($0.name, isOn: isChosen($0))
                }
            }
        }
        if model.isSecret {
            Section {
                Toggle(app.t("Reveal it on"), isOn: $model.hasRevealDay)
                if model.hasRevealDay {
                    DatePicker(app.t("Date"), selection: $model.revealDay, displayedComponents: .date)
                }
            } footer: {
                Text(app.t("Or reveal it yourself, at any time."))
            }
        }
    }

    private var owner: some View {
        Picker(app.t("Whose campaign is it?"), selection: $model.organisation) {
            ForEach(model.organisations, id: \.id) { Text($0.name).tag(ID<Organisation>?.some($0.id)) }
            Text(app.t("Myself")).tag(ID<Organisation>?.none)
        }
    }

    private func isChosen(_ friend: Person) -> Binding<Bool> {
        Binding(get: { model.chosenFriends.contains(friend.username) }, set: { _ in model.toggle(friend) })
    }
}
