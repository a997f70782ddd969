import Addresses
import CollettaAPI
import Cryptography
import Languages
import Markup

/// Writes one form. If it is the one that was just refused, its fields keep what was typed and the faulty one is marked.
///
/// A field is named like the operation's own, which is how a `Problem` finds it.
final class Form {
    private let visit: Visit
    private let action: Link
    private let name: String
    private let number: Int
    private var hasFile = false
    private var faultyField: (id: String, label: String)?

    init(_ visit: Visit, action: Link, name: String) {
        self.visit = visit
        self.action = action
        self.name = action.description + " " + name
        visit.formCount += 1
        number = visit.formCount
    }

    var wasSent: Bool { visit.fields["_form"] == name }
    private var t: Language { visit.language }

    /// Has the form shown as if these values had been typed into it.
    func fill(with values: [String: String]) {
        visit.fields.merge(values) { $1 }
        visit.fields["_form"] = name
    }

    func wrap(class style: String = "card", _ content: HTML) -> HTML {
        """
        <form class="\(style)" method="post" action="\(action)"\(if: hasFile, #" enctype="multipart/form-data""#)>\
        \(summary)\(content)\(hidden("_form", name))\(hidden("_token", visit.formToken))\
        \(hidden("_once", Randomness.system.token()))\(hidden("_page", visit.returnAddress.description))</form>
        """
    }

    /// Its script saves each change at once, and takes the button away.
    func switches(_ content: HTML) -> HTML {
        let status: HTML = #"<p class="fine" role="status" data-saved="\#(t("Your changes are saved."))"></p>"#
        return wrap(class: "card switches", "\(content)\(status)\(submit(t("Save")))")
    }

    /// Folded away behind a line, for what is rare or dangerous.
    func disclosure(_ label: String, icon: Icon? = nil, isDangerous: Bool = false, _ content: HTML) -> HTML {
        """
        <details\(if: isDangerous, #" class="danger""#)\(if: wasSent, " open")><summary>\(icon)\(label)</summary>\
        \(wrap(class: "", content))</details>
        """
    }

    /// A button that is folded away behind a line, with what it will do.
    func confirmation(_ label: String, effect: String, answer: String, isDangerous: Bool = true) -> HTML {
        let style: ButtonStyle = isDangerous ? .danger : .secondary
        return disclosure(label, isDangerous: isDangerous, "<p>\(effect)</p>\(submit(answer, style))")
    }

    /// A form that is nothing but a button.
    func button(
        _ label: String, _ style: ButtonStyle = .small, icon: Icon? = nil, sending values: [String: String] = [:]
    ) -> HTML {
        wrap(class: "", "\(values.map(hidden))\(submit(label, style, icon: icon))")
    }

    func submit(_ label: String, _ style: ButtonStyle = .primary, icon: Icon? = nil) -> HTML {
        #"<button class="\#(style.rawValue)">\#(icon)\#(label)</button>"#
    }

    func hidden(_ name: String, _ value: String) -> HTML {
        #"<input type="hidden" name="\#(name)" value="\#(value)">"#
    }

    func input(
        _ name: String, _ label: String, type: String = "text", value: String? = nil, hint: String? = nil,
        autocomplete: String = "off", isOptional: Bool? = false, extra: HTML? = nil
    ) -> HTML {
        // The browser's manager fills in a known password again, but not a new one.
        let isKept = autocomplete == "new-password" && problem(with: name) == nil
        let shown = type == "password" && !isKept ? "" : current(name, value)
        return field(name, label, hint: hint, isOptional: isOptional) {
            #"<input \#($0) type="\#(type)" value="\#(shown)" autocomplete="\#(autocomplete)"\#(extra)>"#
        }
    }

    func amount(
        _ name: String, _ label: String, value: Money? = nil, hint: String? = nil, isOptional: Bool? = false,
        hasFocus: Bool = false, below: HTML? = nil
    ) -> HTML {
        field(name, label, hint: hint, isOptional: isOptional) {
            """
            <div class="amount"><input \($0) title="\(visit.installation.currency.description)" \
            inputmode="decimal" autocomplete="off"\(if: hasFocus, " autofocus") \
            value="\(current(name, value.map(t.typed)))">\
            <span>\(visit.installation.currency.symbol)</span></div>\(below)
            """
        }
    }

    func textArea(
        _ name: String, _ label: String, value: String? = nil, rows: Int = 3, hint: String? = nil,
        isOptional: Bool? = false, extra: HTML? = nil
    ) -> HTML {
        field(name, label, hint: hint, isOptional: isOptional) {
            "<textarea \($0) rows=\"\(rows)\"\(extra)>\n\(current(name, value))</textarea>"
        }
    }

    func select(
        _ name: String, _ label: String, _ options: [(value: String, label: String)], value: String? = nil,
        hint: String? = nil, extra: HTML? = nil
    ) -> HTML {
        let chosen = current(name, value)
        let items = options.map { #"<option value="\#($0)"\#(if: $0 == chosen, " selected")>\#($1)</option>"# as HTML }
        return field(name, label, hint: hint, isOptional: nil) { "<select \($0)\(extra)>\(items)</select>" }
    }

    func checkbox(
        _ name: String, _ label: String, isOn: Bool = false, hint: String? = nil, code: String? = nil, face: HTML? = nil
    ) -> HTML {
        let codeName: HTML? = code.map { "<small><code>\($0)</code></small>" }
        let isChecked = wasSent ? visit.fields[name] != nil : isOn
        return """
            <label class="check"><input type="checkbox" \(attributes(name, label, hasHint: false))\
            \(if: isChecked, " checked")>\
            \(face)<span>\(label)\(small: hint)\(codeName)</span></label>\(error(name))
            """
    }

    /// Radio buttons as cards. The first is chosen unless `value` says otherwise.
    func choices(
        _ name: String, _ legend: String, _ options: [(value: String, icon: Icon, label: String, hint: String)],
        value: String? = nil
    ) -> HTML {
        let chosen = current(name, value ?? options.first?.value)
        let cards = options.map { option -> HTML in
            """
            <label class="choice">\(option.icon)<span>\(option.label)\(small: option.hint)</span>\
            <input type="radio" name="\(name)" value="\(option.value)"\(if: option.value == chosen, " checked")></label>
            """
        }
        return "<fieldset><legend>\(legend)</legend>\(cards)</fieldset>"
    }

    func file(
        _ label: String, accept: String, hint: String, isOptional: Bool = false, before: HTML? = nil,
        isMultiple: Bool = false
    ) -> HTML {
        hasFile = true
        return field("file", label, hint: hint, isOptional: isOptional) {
            #"\#(before)<input \#($0) type="file"\#(if: isMultiple, " multiple")\#(if: !accept.isEmpty, #" accept="\#(accept)""#)>"#
        }
    }

    /// A file field that looks like a button. A form may have several.
    func fileButton(_ label: String, icon: Icon, _ style: ButtonStyle, _ attributes: HTML) -> HTML {
        hasFile = true
        return
            #"<label class="\#(style.rawValue)">\#(icon)\#(label)<input type="file" name="file" \#(attributes)></label>"#
    }

    /// Read with `uploadedPicture()`, and with the checkbox `removePicture`.
    func picture(_ label: String, current saved: ID<Picture>?) -> HTML {
        let uploaded = wasSent ? visit.fields["uploaded"].map(ID<Picture>.init) : nil
        let preview: HTML? = (uploaded ?? saved).map {
            #"<img class="preview" src="\#(Link.picture($0, .small))" alt="">"#
        }

        return """
            \(pictureFile(label, before: preview))\
            \(uploaded.map { hidden("uploaded", $0.description) })\
            \(if: saved != nil, checkbox("removePicture", t("Remove the picture")))
            """
    }

    /// Several pictures, each kept while its box is ticked. Read with `keptPictures()`.
    func pictures(_ label: String, current saved: [ID<Picture>]) -> HTML {
        let names =
            wasSent ? visit.fields.keys.filter { $0.hasPrefix("picture-") }.sorted() : saved.map { "picture-\($0)" }
        let items = names.enumerated().map { index, name -> HTML in
            """
            <li><label><img src="\(Link.picture(ID(String(name.dropFirst(8))), .small))" alt=""><input type="checkbox" \
            name="\(name)" checked>\
            <span class="visually-hidden">\(t("Keep picture \(index + 1)"))</span></label></li>
            """
        }
        return
            #"\#(if: !items.isEmpty, #"<ul class="thumbnails">\#(items)</ul>"#)\#(pictureFile(label, before: nil, isMultiple: true))"#
    }

    private func pictureFile(_ label: String, before: HTML?, isMultiple: Bool = false) -> HTML {
        file(
            label, accept: "image/jpeg,image/png,image/webp,image/heic,image/heif,.heic",
            hint: t("JPEG, PNG, WebP or HEIC, up to 20 MB. Its location data is removed."), isOptional: true,
            before: before, isMultiple: isMultiple)
    }

    /// Where `isOptional` is nil, the field is neither required nor called optional.
    private func field(_ name: String, _ label: String, hint: String?, isOptional: Bool?, _ control: (HTML) -> HTML)
        -> HTML
    {
        let hintLine: HTML? = hint.map { #"<small id="\#(id(name))-hint">\#($0)</small>"# }
        let common: HTML = "\(attributes(name, label, hasHint: hint != nil))\(if: isOptional == false, " required")"
        return """
            <div class="field"><label for="\(id(name))">\(label)\(if: isOptional == true, " \(small: t("(optional)"))")\
            </label>\
            \(control(common))\(error(name))\(hintLine)</div>
            """
    }

    func attributes(_ name: String, _ label: String, hasHint: Bool) -> HTML {
        let isFaulty = problem(with: name) != nil
        if isFaulty { faultyField = (id(name), label) }
        let notes = [isFaulty ? id(name) + "-error" : nil, hasHint ? id(name) + "-hint" : nil].compactMap { $0 }
        return """
            id="\(id(name))" name="\(name)"\(if: isFaulty, #" aria-invalid="true""#)\
            \(if: !notes.isEmpty, #" aria-describedby="\#(notes.joined(separator: " "))""#)
            """
    }

    func error(_ name: String) -> HTML? {
        problem(with: name).map { #"<p class="field-error" id="\#(id(name))-error">\#(t($0.message))</p>"# }
    }

    private var summary: HTML? {
        guard wasSent, let problem = visit.problem else { return nil }
        visit.isProblemShown = true
        let message = t(problem.message)
        let text: HTML =
            faultyField.map { ##"<a href="#\##($0.id)">\##($0.label): \##(message)</a>"## }
            ?? "<strong>\(message)</strong>"
        return #"<div class="form-error" role="alert" tabindex="-1">\#(Icon.warning)<div>\#(text)</div></div>"#
    }

    private func problem(with field: String) -> Problem? {
        guard wasSent, let problem = visit.problem else { return nil }
        return (problem.field ?? (problem.code == .unreadableFile ? "file" : nil)) == field ? problem : nil
    }

    func current(_ name: String, _ stored: String?) -> String {
        (wasSent ? visit.fields[name] : stored) ?? ""
    }

    private func id(_ name: String) -> String { "form\(number)-\(name)" }
}

/// How large the files of `Form.pictures` may be together.
let severalPicturesBytes = 3 * UploadPicture.maximumFileBytes

extension Screen {
    /// `name` tells apart forms on one page that post to the same address.
    func form(_ path: Link, _ query: KeyValuePairs<String, String?> = [:], name: String = "") -> Form {
        Form(visit, action: visit.keyed(path).with(query), name: name)
    }
}
