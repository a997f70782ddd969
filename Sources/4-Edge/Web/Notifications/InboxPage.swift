import Addresses
import CollettaAPI
import Markup
import Networking

final class InboxPage: Screen, Routed {
    static func routes(_ routes: inout Routes<InboxPage>) {
        routes.form(.notifications) { try await $0.sendAndReturn(ReadAllNotifications()) }
        routes.action(.notificationOpen(.parameter)) {
            $0.redirect(to: Link(local: try await $0.send(ReadNotification(id: $0.id())).path) ?? .home)
        }
        routes.action(.notificationHide(.parameter)) { try await $0.sendAndReturn(HideNotification(id: $0.id())) }
        routes.page(.live) { try await $0.live() }
    }

    func show() async throws -> HTTPResponse {
        let notices = try await send(ListNotifications(cursor: cursor))
        let buttons = [
            visit.unread > 0 ? form(.notifications).button(t("Mark all as read")) : nil,
            button(t("Settings"), to: .notificationsSettings, .small, icon: .settings),
        ]
        let nothing = empty(.bell, t("Nothing new"), t("Gifts, comments and friends' news arrive here."), browseButton)
        let list = byDay(
            notices.items, day: { $0.createdAt.day(in: visit.zone) },
            list: { #"<ul class="menu inbox">\#($0.map(row))</ul>"# })
        return document(
            t("Notifications"), width: .medium,
            "\(heading(t("Notifications"), actions: buttons))\(notices.items.isEmpty ? nothing : list)\(more(notices.next, at: .notifications))"
        )
    }

    private func row(_ notice: Notice) -> HTML {
        let picture: HTML? = notice.picture.map { #"<img class="thumb" src="\#(Link.picture($0, .small))" alt="">"# }
        let detail = notice.isRead ? nil : t("new")
        let open: HTML = "<button>\(mark(of: notice))<span>\(notice.text)\(small: detail)</span>\(picture)</button>"
        return """
            <li\(if: !notice.isRead, #" class="unread""#)>\
            \(form(.notificationOpen(notice.id)).wrap(class: "", open))\
            \(form(.notificationHide(notice.id)).button(t("Hide"), .quiet))</li>
            """
    }

    private func mark(of notice: Notice) -> HTML {
        switch notice.kind {
        case .cardConfirmed, .cardPayment, .cardDeclined, .cardNearLimit:
            return #"<span class="avatar">\#(Icon.card)</span>"#
        case .claimAccepted, .claimAskedBack, .claimDeclined, .claimPaid, .claimFailed:
            return #"<span class="avatar">\#(Icon.cash)</span>"#
        default: return avatar(notice.actor)
        }
    }

    /// The parts of an open page that follow events, for its script to swap in.
    private func live() async throws -> HTTPResponse {
        guard let id = visit.query["pot"] else { return fragment("\(bell)") }
        let pot = try await send(GetPot(id: ID(id)))
        return fragment("\(bell)\(progressBox(of: pot))\(try await giversSection(of: pot))")
    }
}

extension Link {
    static let notifications = Link(path: "/notifications")
    fileprivate static func notificationOpen(_ id: ID<Notice>) -> Link { Link(path: "/notifications/\(id)/open") }
    fileprivate static func notificationHide(_ id: ID<Notice>) -> Link { Link(path: "/notifications/\(id)/hide") }
    static let live = Link(path: "/live")
}
