import CollettaAPI
import CollettaModels
import SwiftUI

struct CommentsView: View {
    @Bindable var model: CommentsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { writing }
            PagedRows(list: model.comments, empty: Hint(title: app.t("No comments yet"), symbol: "bubble.left")) {
                row($0)
            }
        }
        .page(app.t("Comments"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private var writing: some View {
        if app.me == nil {
            PlaceLink(app.t("Sign in to comment"), symbol: "bubble.left", to: .account(.signIn))
        } else {
            Field(app.t("Your comment"), $model.text, kind: .story, error: model.action.error(in: "text"))
            AsyncButton(app.t("Post the comment")) { await model.post() }.disabled(model.action.isBusy)
        }
    }

    /// The author's profile is where they are blocked.
    private func row(_ comment: PotComment) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            CommentRow(comment: comment)
            HStack(spacing: 24) {
                if comment.author.id != app.me?.id {
                    Button(app.t("Profile")) { app.show(.giving(.profile(username: comment.author.username))) }
                    Button(app.t("Report")) { model.report(comment) }
                }
                if model.mayDelete(comment) {
                    RiskyButton(app.t("Delete"), warning: app.t("This cannot be undone.")) {
                        await model.delete(comment)
                    }
                }
            }
            .font(.subheadline)
            .buttonStyle(.borderless)
        }
    }
}
