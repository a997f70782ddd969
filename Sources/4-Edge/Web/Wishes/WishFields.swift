import Addresses
import CollettaAPI
import Languages
import Markup

/// The form that makes or edits a wish, and how it is read.
extension Screen {
    func wishFields(_ form: Form, _ wish: Pot?) async throws -> HTML {
        let suggests: HTML? =
            wish == nil ? #" data-suggest="\#(Link.wishesSuggestions)" aria-controls="suggestions""# : nil
        let takesGifts = wish?.takesGifts ?? true
        let lastDay = wish?.deadline?.day(in: visit.zone).description
        let promise = t("If the amount is not reached by then, every gift is refunded.")
        let isSurprise = wish.map { $0.isForTheirFriends == true } ?? plansSurprise
        let options: HTML = """
            \(if: takesGifts, form.input("deadline", t("Last day"), type: "date", value: lastDay, hint: promise, isOptional: true))\
            \(form.textArea("description", t("Description"), value: wish?.description, rows: 4, isOptional: true))\
            \(form.pictures(t("Pictures"), current: wish?.pictures ?? []))\
            \(form.input("shopLink", t("Link to the shop"), type: "url", value: wish?.shopLink, isOptional: true))\
            \(try await audienceFields(form, wish, isSurprise: isSurprise))\
            \(if: wish?.isSecret ?? plansSurprise, revealField(form, wish))
            """
        let isOpen = wish != nil || (form.wasSent && !isChecked("_find"))
        // Enter presses a form's first button, which must not be a suggestion.
        return """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(wish == nil && plansSurprise ? try await recipientFields(form) : nil)\
            \(form.input("title", t("Title"), value: wish?.title, extra: #" maxlength="120"\#(suggests)"#))\
            \(if: wish == nil, #"<div id="suggestions"></div>"#)\
            \(if: takesGifts, form.amount("goal", t("Amount needed"), value: wish?.goal))\
            \(folded(t("More options"), isOpen: isOpen, options))
            """
    }

    var plansSurprise: Bool { visit.query["for"] != nil || visit.query["surprise"] != nil }

    func wishVisibility() throws -> Pot.Visibility {
        text("visibility") == Self.onlyByLink ? .chosen : try choice("visibility")
    }

    func chosenFriends() -> [String] {
        text("visibility") == Pot.Visibility.chosen.rawValue ? ticked("friend-") : []
    }

    /// The morning of the day that was entered.
    func revealTime() throws -> Timestamp? {
        (try value("revealAt") as Day?)?.start(in: visit.zone).adding(seconds: 8 * 3600)
    }

    /// Stored as chosen friends, with none chosen.
    private static let onlyByLink = "nobody"

    private func audienceFields(_ form: Form, _ wish: Pot?, isSurprise: Bool) async throws -> HTML {
        var options = [
            ("friends", isSurprise ? t("Their friends") : t("All my friends")), ("chosen", t("Friends that I choose")),
            (Self.onlyByLink, t("Only those I send the link")), ("public", t("Everyone")),
        ]
        if wish?.visibility == .link { options.append(("link", t("Anyone with its address"))) }
        let chosen = Set((wish?.chosenFriends ?? []).map(\.id))
        let current = wish?.visibility == .chosen && chosen.isEmpty ? Self.onlyByLink : wish?.visibility.rawValue
        let select = form.select(
            "visibility", t("Who can see it"), options, value: current,
            hint: t("Whoever you send its link to can always see it."))

        let friends = try await all(ListFriends()).sorted { $0.name.lowercased() < $1.name.lowercased() }
        let boxes = friends.map {
            form.checkbox("friend-" + $0.username, $0.name, isOn: chosen.contains($0.id), face: avatar($0))
        }
        let list: HTML = """
            <fieldset class="chosen-friends">\
            <legend>\(t("Choose friends"))</legend>\
            <input type="search" data-filter aria-label="\(t("Search by name"))" placeholder="\(t("Search by name"))" hidden>\
            <div>\(boxes)</div>\
            </fieldset>
            """
        return "\(select)\(if: !boxes.isEmpty, list)"
    }

    private func recipientFields(_ form: Form) async throws -> HTML {
        let first = try await personPicker(form, "surpriseFor", t("Who is it for?"), value: visit.query["for"])
        let second = try await personPicker(
            form, "surprisePartner", t("And for"),
            hint: t("Neither learns of it. The money goes to the first one's wallet."),
            nobody: t("Nobody else"))
        let isForTwo = optional("surprisePartner") != nil || optional("find-surprisePartner") != nil
        return "\(first)\(folded(t("It is for two people"), icon: .people, isOpen: isForTwo, second))"
    }

    private func revealField(_ form: Form, _ wish: Pot?) -> HTML {
        form.input(
            "revealAt", t("Reveal it on"), type: "date", value: wish?.revealAt?.day(in: visit.zone).description,
            hint: t("Or reveal it yourself, at any time."), isOptional: true)
    }
}
