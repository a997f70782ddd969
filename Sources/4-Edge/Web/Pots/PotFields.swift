import Addresses
import CollettaAPI
import Markup

/// What an owner enters about a pot: its form, how that is read, and how it is shown.
extension Screen {
    func potFields(_ form: Form, _ pot: Pot?) -> HTML {
        let takesGifts = pot?.takesGifts ?? true
        let lastDay = pot?.deadline?.day(in: visit.zone).description
        let promise = t(
            "Unless the goal is reached in time, every gift is refunded. Once people have given, this cannot be loosened."
        )
        func terms() -> HTML {
            """
            \(form.input("deadline", t("Last day"), type: "date", value: lastDay, isOptional: true))\
            \(form.checkbox("allOrNothing", t("All or nothing"), isOn: pot?.allOrNothing ?? false, hint: promise))
            """
        }
        let options: HTML = """
            \(if: takesGifts, terms())\
            \(form.checkbox("unlisted", t("Unlisted"), isOn: pot?.visibility == .link, hint: t("Only people who have its link can find it.")))
            """
        return """
            \(form.input("title", t("Title"), value: pot?.title, extra: #" maxlength="120""#))\
            \(if: takesGifts, form.amount("goal", t("Goal"), value: pot?.goal))\
            \(form.textArea("description", t("Story"), value: pot?.description, rows: 7, hint: markdownHint, isOptional: true))\
            \(form.pictures(t("Pictures"), current: pot?.pictures ?? []))\
            \(folded(t("More options"), isOpen: pot != nil || form.wasSent, options))
            """
    }

    var markdownHint: String { t("You can use **bold**, lists with a dash, # headings and [links](https://…).") }

    func newCampaign(pictures: [ID<Picture>]) throws -> CreatePot {
        try CreatePot(
            kind: .campaign, title: text("title"), description: text("description"), goal: amount("goal"),
            deadline: (value("deadline") as Day?)?.end(in: visit.zone), allOrNothing: isChecked("allOrNothing"),
            visibility: isChecked("unlisted") ? .link : .public, pictures: pictures,
            organisation: organisationID ?? (isOperator && text("owner") != "me" ? .club : nil))
    }

    func changedWords(of pot: Pot) -> UpdatePot {
        UpdatePot(id: pot.id, title: text("title"), description: text("description"), remove: [])
    }

    func story(of pot: Pot) -> HTML {

        let shop = pot.shopLink.flatMap(Link.init(external:)).map(shopButton)
        return "\(story(pot.description, isPlain: pot.isPlainText))\(shop)"
    }

    private func shopButton(_ link: Link) -> HTML {
        actions([
            #"<a class="button secondary small" href="\#(link)" rel="nofollow ugc noreferrer">\#(Icon.link)\#(t("See it in the shop"))</a>"#
        ])
    }
}

extension Pot {
    var storyOnOneLine: String { isPlainText == true ? description.oneLine : Markdown(description).plainText }
}
