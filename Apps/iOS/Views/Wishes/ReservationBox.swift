import CollettaAPI
import CollettaModels
import SwiftUI

/// Who brings a wish, or the offer to. It is empty for those whom the wish is for.
struct ReservationBox: View {
    @Bindable var model: ReservationsModel
    let wish: Pot

    @Environment(AppModel.self) private var app

    var body: some View {
        if let note = model.note(on: wish) {
            Note(note, tone: .good)
            if model.isBringing(wish) {
                RiskyButton(app.t("I cannot bring it after all"), warning: wish.title) { await model.cancel(wish) }
            }
        } else if wish.mayReserve == true, model.asked == wish.id {
            Note(app.t("Other givers see that it is taken. It stays a secret from \(app.t.recipients(of: wish))."))
            if app.me == nil { Field(app.t("Your name"), $model.name, error: nil) }
            AsyncButton(app.t("Yes, I'll bring it")) { await model.reserve(wish) }
        } else if wish.mayReserve == true {
            Button(app.t("I'll bring this myself")) { model.asked = wish.id }
        }
    }
}
