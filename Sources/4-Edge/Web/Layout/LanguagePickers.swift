import Addresses
import CollettaAPI
import Languages
import Markup

extension Screen {
    var languageSwitch: HTML {
        let note: HTML = #"<p class="fine" id="model-note">\#(t.modelNote)</p>"#
        return "\(form(.language).wrap(class: "actions", languageButtons[t.file.head.code] ?? ""))\(note)"
    }

    func languageFields(_ form: Form) -> HTML {
        let languages = LanguageFile.all.map { (value: $0.head.code, label: $0.label) }
        let regions = t.regions.map { (value: $0.code, label: $0.name) }
        return """
            \(form.select("language", t("Language"), languages, value: t.file.head.code, hint: t.modelNote))\
            \(if: regions.count > 1, form.select("region", t("Dates and amounts as in"), regions, value: t.region))
            """
    }

    /// What the switch or the fields sent. The regions on offer were those of the page's language.
    func pickedLanguage() throws -> Language {
        let header = visit.request.headers["accept-language"]
        guard let picked = t.changed(to: text("language"), accepting: header) else {
            throw Problem.invalid("language", "Choose one of these.")
        }
        return picked.file === t.file ? picked.inRegion(text("region")) : picked
    }
}

/// By the code of the page's language.
private let languageButtons: [String: HTML] = {
    var rows: [String: HTML] = [:]
    for current in LanguageFile.all {
        let buttons = LanguageFile.all.map { button(for: $0.head, isCurrent: $0 === current) }
        rows[current.head.code] = "\(buttons)"
    }
    return rows
}()

private func button(for language: LanguageFile.Head, isCurrent: Bool) -> HTML {
    """
    <button class="button quiet small" name="language" value="\(language.code)" lang="\(language.code)"\
    \(if: isCurrent, #" aria-current="true""#)\(if: language.isModelWritten, #" aria-describedby="model-note""#)>\
    <span>\(language.name)\(if: language.isModelWritten, #"<span aria-hidden="true">*</span>"#)</span></button>
    """
}
