import CollettaModels
import SwiftUI

struct AddressFields: View {
    @Binding var address: AddressDraft
    /// The address's name in the operation, such as `supplier.address`.
    let field: String
    let action: Action

    @Environment(AppModel.self) private var app

    var body: some View {
        Field(app.t("Street and number"), $address.street, error: action.error(in: field + ".street"))
        Field(app.t("Postcode"), $address.postalCode, kind: .reference, error: action.error(in: field + ".postalCode"))
        Field(app.t("Town"), $address.town, error: action.error(in: field + ".town"))
        CountryPicker(unset: app.t("That of the bank account"), country: $address.country)
    }
}
