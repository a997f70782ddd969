import CollettaAPI
import CollettaModels
import SwiftUI

struct CommentRow: View {
    let comment: PotComment

    @Environment(AppModel.self) private var app

    var body: some View {
        HStack(alignment: .top, spacing: 12) {
            Avatar(name: comment.author.name, photo: comment.author.photo)
            VStack(alignment: .leading, spacing: 2) {
                Text(comment.author.name).font(.headline)
                Text(comment.text)
                Text(app.t.moment(comment.createdAt)).aside()
            }
        }
        .accessibilityElement(children: .combine)
    }
}
