import CollettaAPI
import CollettaModels
import SwiftUI

struct InboxView: View {
    let model: InboxModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedRows(list: model.notices, empty: empty) { notice in
                Button {
                    Task { await model.open(notice) }
                } label: {
                    row(notice)
                }
                .tint(Color.primary)
                .accessibilityValue(notice.isRead ? "" : app.t("Unread"))
                .swipeActions { AsyncButton(app.t("Hide")) { await model.hide(notice) }.tint(Color.gray) }
            }
        }
        .page(app.t("Notifications"))
        .reporting(model.action)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                Button(app.t("Mark all as read"), systemImage: "checkmark.circle") { Task { await model.readAll() } }
            }
        }
        .task { await model.notices.load() }
        .refreshable { await model.notices.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("Nothing new"), symbol: "bell", advice: app.t("Gifts, comments and friends' news arrive here.")
        )
    }

    private func row(_ notice: Notice) -> some View {
        HStack(spacing: 12) {
            if let actor = notice.actor { Avatar(name: actor.name, photo: actor.photo) }
            VStack(alignment: .leading, spacing: 2) {
                Text(notice.text).font(notice.isRead ? .body : .headline)
                Text(app.t.moment(notice.createdAt)).aside()
            }
            Spacer()
            if !notice.isRead { Circle().frame(width: 10, height: 10).foregroundStyle(Palette.accent) }
        }
    }
}
