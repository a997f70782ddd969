import Addresses
import CollettaAPI
import Markup

/// The form that makes or edits a wish, and how it is read.
extension Screen {
    func wishFields(_ form: Form, _ wish: Pot?) async throws -> HTML {
        let suggests: HTML? =
            wish == nil ? #" data-suggest="\#(Link.wishesSuggestions)" aria-controls="suggestions""# : nil
        let lastDay = wish?.deadline?.day(in: visit.zone).description
        let promise = t("If the amount is not reached by then, every gift is refunded.")
        func terms() -> HTML {
            """
            \(form.amount("goal", t("Amount needed"), value: wish?.goal))\
            \(form.input("deadline", t("Last day"), type: "date", value: lastDay, hint: promise, isOptional: true))
            """
        }
        // Enter presses a form's first button, which must not be a suggestion.
        return """
            <button class="visually-hidden" tabindex="-1" aria-hidden="true"></button>\
            \(form.input("title", t("Title"), value: wish?.title, extra: #" maxlength="120"\#(suggests)"#))\
            \(if: wish == nil, #"<div id="suggestions"></div>"#)\(if: wish?.takesGifts ?? true, terms())\
            \(form.textArea("description", t("Description"), value: wish?.description, rows: 4, isOptional: true))\
            \(form.pictures(t("Add a picture"), current: wish?.pictures ?? []))\
            \(form.input("shopLink", t("Link to the shop"), type: "url", value: wish?.shopLink, isOptional: true))\
            \(try await audienceFields(form, wish))\(surpriseFields(form, wish))
            """
    }

    /// Those that are ticked, and then the one that was just chosen.
    func wishPictures() async throws -> [ID<Picture>] {
        if let upload = file("file") {
            visit.fields["picture-\(try await send(UploadPicture(file: upload.content)).id)"] = "on"
        }
        return ticked("picture-").map(ID.init)
    }

    func chosenFriends() -> [String] {
        text("visibility") == Pot.Visibility.chosen.rawValue ? ticked("friend-") : []
    }

    /// The morning of the day that was entered.
    func revealTime() throws -> Timestamp? {
        (try value("revealAt") as Day?)?.start(in: visit.zone).adding(seconds: 8 * 3600)
    }

    private func ticked(_ prefix: String) -> [String] {
        visit.fields.keys.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }.sorted()
    }

    private func audienceFields(_ form: Form, _ wish: Pot?) async throws -> HTML {
        let options: [(Pot.Visibility, String)] = [
            (.friends, t("All my friends")), (.chosen, t("Friends that I choose")), (.link, t("Anyone with its link")),
            (.public, t("Everyone")),
        ]
        let chosen = wish?.chosenFriends ?? []
        let friends = try await chosen + send(ListFriends(limit: 100)).items.filter { !chosen.contains($0) }
        let boxes = friends.map { form.checkbox("friend-" + $0.username, $0.name, isOn: chosen.contains($0)) }
        let list: HTML =
            "<details\(if: !chosen.isEmpty, " open")><summary>\(t("Choose friends"))</summary>\(boxes)</details>"
        let select = form.select(
            "visibility", t("Who can see it"), options.map { ($0.rawValue, $1) }, value: wish?.visibility.rawValue)
        return "\(select)\(if: !boxes.isEmpty, list)"
    }

    private func surpriseFields(_ form: Form, _ wish: Pot?) -> HTML? {
        let date = form.input(
            "revealAt", t("Reveal it on"), type: "date", value: wish?.revealAt?.day(in: visit.zone).description,
            hint: t("Or reveal it yourself, at any time."), isOptional: true)
        if let wish { return wish.isSecret ? date : nil }
        let target = form.input(
            "surpriseFor", t("Their username"), value: visit.query["for"],
            hint: t("They learn nothing until it is revealed. Then the money is theirs."), isOptional: true)
        let isOpen = visit.query["for"] != nil || optional("surpriseFor") != nil || optional("revealAt") != nil
        return """
            <details\(if: isOpen, " open")><summary>\(Icon.gift)\(t("Make it a surprise for someone"))</summary>\
            <div class="stack">\(target)\(date)</div></details>
            """
    }
}
