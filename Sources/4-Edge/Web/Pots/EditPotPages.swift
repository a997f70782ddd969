import Addresses
import CollettaAPI
import Markup
import Networking

final class NewPotPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewPotPage>) {
        routes.form(.newCampaign, fileBytes: severalPicturesBytes) { try await $0.create() }
    }

    func show() async throws -> HTTPResponse {
        try member()
        let form = form(scoped(.newCampaign))
        let owners: [(value: String, icon: Icon, label: String, hint: String)] = [
            (
                "club", .people, visit.installation.name,
                t("Its gifts are the club's income, and every operator manages it.")
            ),
            ("me", .profile, t("Myself"), t("The club only holds its money for you.")),
        ]
        let owner =
            isOperator && organisationID == nil ? form.choices("owner", t("Whose campaign is it?"), owners) : nil
        let confirm = button(t("Confirm your e-mail address"), to: .security, .secondary)
        return document(
            t("Start a campaign"), tab: .start, width: .medium,
            """
            \(heading(t("Start a campaign"), back: try await scopeLabel(), lead: t("Say what you need and why. You can edit it later.")))\
            \(if: visit.problem?.code == .emailUnverified, actions([confirm]))\
            \(form.wrap("\(potFields(form, nil))\(owner)\(form.submit(t("Start the campaign")))"))
            """)
    }

    private func create() async throws -> HTTPResponse {
        let pictures = try await keptPictures()
        let pot = try await send(newCampaign(pictures: pictures))
        return redirect(to: .pot(pot.id), .started)
    }
}

final class EditPotPage: Screen, Routed {
    static func routes(_ routes: inout Routes<EditPotPage>) {
        routes.form(.potEdit(.parameter), fileBytes: severalPicturesBytes) { try await $0.save() }
        routes.action(.potClose(.parameter)) {
            $0.redirect(to: .pot(try await $0.send(ClosePot(id: $0.id())).id), .closed)
        }
        routes.action(.potDelete(.parameter)) { page in
            try await page.send(DeletePot(id: page.id()))
            return page.redirect(to: .home, .deleted)
        }
    }

    func show() async throws -> HTTPResponse {
        _ = try member()
        let pot = try await send(GetPot(id: id()))
        guard pot.mayManage == true else { throw Problem.notTheOwner }
        let path = Link.pot(pot.id)
        let edit = form(.potEdit(pot.id))
        let close = form(.potClose(pot.id))
        let delete = form(.potDelete(pot.id))
        let isWish = pot.kind == .wish
        let title = isWish ? t("Edit the wish") : t("Edit the campaign")
        let fields = isWish ? try await wishFields(edit, pot) : potFields(edit, pot)
        let (closeLabel, deleteLabel) =
            isWish
            ? (t("Close this wish"), t("Delete this wish")) : (t("Close this campaign"), t("Delete this campaign"))
        let closing =
            pot.allOrNothing
            ? t("It has not reached its goal, so every gift will be refunded. It cannot be opened again.")
            : t("It will take no more gifts, and keeps what it has raised. It cannot be opened again.")
        let deleting = t(
            "Its text and picture are erased, and the money still in it goes back to the givers. This cannot be undone."
        )
        return document(
            title, width: .medium,
            """
            \(heading(title, back: (pot.title, path)))\
            \(if: !pot.isTakenDown, edit.wrap("\(fields)\(edit.submit(t("Save")))"))\
            \(if: isWish && pot.takesGifts, clearingReservation(of: pot))\
            \(if: pot.state == .open, close.confirmation(closeLabel, effect: closing, answer: t("Close it"), isDangerous: false))\
            \(delete.confirmation(deleteLabel, effect: deleting, answer: t("Delete and refund")))
            """)
    }

    private func save() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        var change = changedWords(of: pot)
        change.pictures = try await keptPictures()
        if pot.kind == .wish {
            try readWishFields(of: pot, into: &change)
        } else {

            // A campaign that was given another audience through the API keeps it.
            if isChecked("unlisted") != (pot.visibility == .link) {
                change.visibility = isChecked("unlisted") ? .link : .public
            }
        }
        if visit.fields["goal"] != nil {
            let lastDay: Day? = try value("deadline")
            change.goal = try amount("goal")
            change.allOrNothing = isChecked("allOrNothing")
            if lastDay != pot.deadline?.day(in: visit.zone) {
                change.deadline = lastDay?.end(in: visit.zone)
                if lastDay == nil { change.remove?.append(.deadline) }
            }
        }
        return redirect(to: .pot(try await send(change).id), .saved)
    }

    private func readWishFields(of wish: Pot, into change: inout UpdatePot) throws {
        change.visibility = try wishVisibility()
        change.chosenFriends = chosenFriends()
        change.shopLink = optional("shopLink")
        if change.shopLink == nil { change.remove?.append(.shopLink) }
        guard wish.isSecret, try value("revealAt") != wish.revealAt?.day(in: visit.zone) else { return }
        change.revealAt = try revealTime()
        if change.revealAt == nil { change.remove?.append(.revealAt) }
    }
}

extension Link {
    static let newCampaign = Link(path: "/new")
    static func potEdit(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/edit") }
    fileprivate static func potClose(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/close") }
    static func potDelete(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/delete") }
}
