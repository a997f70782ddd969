import Addresses
import CollettaAPI
import Markup

enum Icon: String {
    case logo, home, search, saved, wallet, profile, office, plus, share, edit, bank, check, clock, warning, copy, print
    case flag, upload, gift, back, chevron, mail, lock, people, book, settings, cash, list, info, download
    case bell, comment, hide, link, key, star, card, bitcoin, send, phone, camera
    case signOut = "sign-out"
}

enum Tone: String {
    case success, warning, error, info
    case plain = ""
}

enum ButtonStyle: String {
    case primary = "button"
    case secondary = "button secondary"
    case small = "button secondary small"
    case quiet = "button quiet small"
    case danger = "button danger"
}

extension HTML {
    mutating func appendInterpolation(_ icon: Icon?) {
        guard let icon else { return }
        let sprite: HTML =
            #"<svg class="icon" aria-hidden="true"><use href="/assets/icons.svg?v=\#(Assets.version)#\#(icon.rawValue)"/></svg>"#
        appendInterpolation(sprite)
    }

    mutating func appendInterpolation(_ id: ID<some Any>) {
        appendInterpolation(id.description)
    }

    /// A line of small print, if there is any.
    mutating func appendInterpolation(small text: String?) {
        if let text, !text.isEmpty { appendInterpolation("<small>\(text)</small>" as HTML) }
    }
}

/// The parts that many pages are made of.
extension Screen {
    func heading(_ title: String, back: (String, Link)? = nil, lead: String? = nil, actions buttons: [HTML?] = [])
        -> HTML
    {
        let backLink: HTML? = back.map { #"<a class="back" href="\#(visit.keyed($1))">\#(Icon.back)\#($0)</a>"# }
        let leadLine: HTML? = lead.map { "<p>\($0)</p>" }
        return #"<header class="heading">\#(backLink)<h1>\#(title)</h1>\#(actions(buttons))\#(leadLine)</header>"#
    }

    func section(_ title: String, _ content: HTML) -> HTML {
        "<section><h2>\(title)</h2>\(content)</section>"
    }

    func actions(_ buttons: [HTML?]) -> HTML {
        let present = buttons.compactMap { $0 }
        return "\(if: !present.isEmpty, #"<div class="actions">\#(present)</div>"#)"
    }

    func link(_ label: String, to path: Link) -> HTML {
        #"<a href="\#(visit.keyed(path))">\#(label)</a>"#
    }

    func button(_ label: String, to link: Link, _ style: ButtonStyle = .primary, icon: Icon? = nil) -> HTML {
        #"<a class="\#(style.rawValue)" href="\#(visit.keyed(link))">\#(icon)\#(label)</a>"#
    }

    var printButton: HTML {
        #"<button class="button secondary" type="button" data-print hidden>\#(Icon.print)\#(t("Print"))</button>"#
    }

    func copyButton(_ value: String, of name: String, _ style: ButtonStyle = .quiet) -> HTML {
        """
        <button class="\(style.rawValue)" type="button" data-copy="\(value)" data-done="\(t("Copied"))" hidden>\
        \(Icon.copy)\(t("Copy"))<span class="visually-hidden">: \(name)</span></button>
        """
    }

    func shareButton(_ address: String, _ style: ButtonStyle = .small) -> HTML {
        """
        <button class="\(style.rawValue)" type="button" data-share="\(address)" \
        data-done="\(t("Link copied"))" hidden>\(Icon.share)\(t("Share"))</button>
        """
    }

    /// An address to pass on.
    func secretLink(_ address: String) -> HTML { secret(address, named: t("Link")) }

    func secret(_ text: String, named name: String) -> HTML {
        #"<div class="secret"><code>\#(text)</code>\#(copyButton(text, of: name, .small))</div>"#
    }

    func notice(_ tone: Tone, _ text: String) -> HTML {
        let icon: Icon = tone == .success ? .check : tone == .info ? .info : .warning
        return #"<div class="notice \#(tone.rawValue)" role="status">\#(icon)<p>\#(text)</p></div>"#
    }

    func errorSummary(_ text: String) -> HTML {
        #"<div class="form-error" role="alert" tabindex="-1">\#(Icon.warning)<div><strong>\#(text)</strong></div></div>"#
    }

    func badge(_ text: String, _ tone: Tone = .plain) -> HTML {
        #"<span class="badge \#(tone.rawValue)">\#(text)</span>"#
    }

    func empty(_ icon: Icon, _ title: String, _ text: String, _ next: HTML? = nil) -> HTML {
        #"<div class="empty">\#(icon)<h2>\#(title)</h2><p>\#(text)</p>\#(next)</div>"#
    }

    /// The end of a journey.
    func outcome(_ icon: Icon, _ headline: String, _ words: String, _ rest: HTML? = nil) -> HTML {
        #"<section class="outcome\#(if: icon != .check, " info")">\#(icon)<h1>\#(headline)</h1><p>\#(words)</p>\#(rest)</section>"#
    }

    func steps(_ names: [String], current: Int) -> HTML {
        let items = names.enumerated().map {
            #"<li\#(if: $0 == current, #" aria-current="step""#)>\#($1)</li>"# as HTML
        }
        return #"<ol class="steps">\#(items)</ol>"#
    }

    /// The link to a list's next page, keeping the rest of the query.
    func more(_ next: String?, at path: Link? = nil) -> HTML? {
        next.map { cursor in
            let kept = visit.query.filter { $0.key != "cursor" && $0.key != "done" }.sorted { $0.key < $1.key }
            let address = kept.reduce(path ?? Link(local: visit.request.path) ?? .home) { $0.with([$1.key: $1.value]) }
            return
                #"<a class="button secondary more" href="\#(address.with(["cursor": cursor]))" rel="next">\#(t("Show more"))</a>"#
        }
    }

    func segments(_ label: String, _ options: [(label: String, link: Link, isCurrent: Bool)]) -> HTML {
        let links = options.map { #"<a href="\#($1)"\#(if: $2, #" aria-current="true""#)>\#($0)</a>"# as HTML }
        return #"<nav class="segments" aria-label="\#(label)">\#(links)</nav>"#
    }

    /// A live one shows its results as they are typed for, in the element `results`.
    func searchForm(_ path: Link, placeholder: String, isLive: Bool = true, keeping hiddenFields: HTML? = nil) -> HTML {
        """
        <form class="search" role="search" action="\(path)"\(if: isLive, ##" data-live-search="#results""##)>\(Icon.search)\
        <input type="search" name="q" value="\(visit.query["q"] ?? "")" maxlength="200" aria-label="\(t("Search"))" \
        placeholder="\(placeholder)"><button class="button secondary">\(t("Search"))</button>\(hiddenFields)</form>
        """
    }

    func tiles(_ figures: [(label: String, value: String)?]) -> HTML {
        #"<dl class="tiles">\#(definitions(figures.map { $0.map { ($0.label, $0.value) } }))</dl>"#
    }

    /// A fact with no value is left out.
    func facts(_ facts: [(label: String, value: String?)]) -> HTML {
        #"<dl class="facts">\#(definitions(facts.map { fact in fact.value.map { (fact.label, $0) } }))</dl>"#
    }

    private func definitions(_ pairs: [(String, String)?]) -> [HTML] {
        pairs.compactMap { $0.map { "<div><dt>\($0)</dt><dd>\($1)</dd></div>" } }
    }

    func rows(_ items: [HTML]) -> HTML {
        #"<ul class="rows">\#(items.map { "<li>\($0)</li>" as HTML })</ul>"#
    }

    func menu(_ items: [HTML?]) -> HTML {
        #"<ul class="menu">\#(items.compactMap { $0.map { "<li>\($0)</li>" as HTML } })</ul>"#
    }

    func menuItem(_ mark: HTML, _ label: String, _ detail: String? = nil, to path: Link) -> HTML {
        #"<a href="\#(visit.keyed(path))">\#(mark)<span>\#(label)\#(small: detail)</span>\#(Icon.chevron)</a>"#
    }

    /// An amount in a list of movements, with its sign.
    func signed(_ money: Money, below: String? = nil, isVoid: Bool = false) -> HTML {
        """
        <span class="money\(if: money.minor > 0, " in")\(if: isVoid, " void")">\(if: money.minor > 0, "+")\(t.spell(money, exact: true))\
        \(small: below)</span>
        """
    }

    func date(_ time: Timestamp) -> String { t.spell(time.day(in: visit.zone)) }

    /// For lists, such as "Yesterday".
    func relativeDate(_ time: Timestamp) -> String { t.spell(time.day(in: visit.zone), from: today) }

    /// Items that come in the order of their days, under a heading for each day.
    func byDay<Item>(_ items: [Item], day: (Item) -> Day, list: ([Item]) -> HTML) -> HTML {
        var groups: [(day: Day, items: [Item])] = []
        for item in items {
            if groups.last?.day != day(item) { groups.append((day(item), [])) }
            groups[groups.count - 1].items.append(item)
        }
        let parts = groups.map { #"<p class="day">\#(t.spell($0.day, from: today))</p>\#(list($0.items))"# as HTML }
        return #"<div class="days">\#(parts)</div>"#
    }

    func folded(_ label: String, icon: Icon? = nil, isOpen: Bool = false, _ content: HTML) -> HTML {
        #"<details\#(if: isOpen, " open")><summary>\#(icon)\#(label)</summary><div class="stack">\#(content)</div></details>"#
    }

    /// A user's text in Markdown.
    func story(_ text: String) -> HTML {
        "\(if: !text.isEmpty, #"<div class="story">\#(Markdown(text).html)</div>"#)"
    }

    func story(_ text: String, isPlain: Bool?) -> HTML {
        isPlain == true ? #"<p class="prose">\#(text)</p>"# : story(text)
    }

    /// Such as "Anna and Ben".
    func names(_ one: Person, and other: Person?) -> String {
        other.map { t("\(one.name) and \($0.name)") } ?? one.name
    }
    func moment(_ time: Timestamp) -> String { t.spell(time, in: visit.zone) }

    func dotted(_ parts: String?...) -> String {
        parts.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ")
    }
}
