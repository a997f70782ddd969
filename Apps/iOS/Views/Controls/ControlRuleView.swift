import CollettaAPI
import CollettaModels
import SwiftUI

/// The screen of one control, with its model.
struct ControlRuleView: View {
    let rule: ControlRule
    let cards: CardSelection
    let role: Card.Role

    @Environment(AppModel.self) private var app

    var body: some View {
        switch rule {
        case .limit: Keep(LimitRuleModel(app, on: cards, as: role)) { LimitRuleView(model: $0) }
        case .receipts: Keep(ReceiptRuleModel(app, on: cards, as: role)) { ReceiptRuleView(model: $0) }
        case .times: Keep(TimesRuleModel(app, on: cards, as: role)) { TimesRuleView(model: $0) }
        case .blockedCategories, .allowedCategories:
            Keep(CategoriesRuleModel(app, blocking: rule == .blockedCategories, on: cards, as: role)) {
                CategoriesRuleView(model: $0)
            }
        case .blockedCountries, .allowedCountries:
            Keep(CountriesRuleModel(app, blocking: rule == .blockedCountries, on: cards, as: role)) {
                CountriesRuleView(model: $0)
            }
        }
    }
}
