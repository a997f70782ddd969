import CollettaAPI
import CollettaModels
import SwiftUI

/// Shows nothing where there are no categories, as for all money but the club's.
struct BookCategoryPicker: View {
    let categories: [BookCategory]
    @Binding var category: ID<BookCategory>?

    @Environment(AppModel.self) private var app

    var body: some View {
        if !categories.isEmpty {
            Picker(app.t("Category"), selection: $category) {
                if category == nil { Text(app.t("No category")).tag(ID<BookCategory>?.none) }
                ForEach(categories, id: \.id) { Text($0.name).tag(ID<BookCategory>?.some($0.id)) }
            }
        }
    }
}
