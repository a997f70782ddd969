import CollettaAPI
import CollettaModels
import SwiftUI

struct CommentsView: View {
    @Bindable var model: CommentsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section {
                Field(app.t("Your comment"), $model.text, kind: .story, error: model.action.error(in: "text"))
                AsyncButton(app.t("Post the comment")) { await model.post() }.disabled(model.action.isBusy)
            }
            PagedRows(list: model.comments, empty: Hint(title: app.t("No comments yet"), symbol: "bubble.left")) {
                row($0)
            }
        }
        .page(app.t("Comments"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func row(_ comment: PotComment) -> some View {
        CommentRow(comment: comment).swipeActions(allowsFullSwipe: false) {
            if model.mayDelete(comment) {
                AsyncButton(app.t("Delete")) { await model.delete(comment) }.tint(Color.red)
            }
        }
    }
}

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
