import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Lists the people that fit what is typed into a picker, for its script.
final class PeopleFragment: Screen, Routed {
    static func routes(_ routes: inout Routes<PeopleFragment>) { routes.page(.people) }

    func show() async throws -> HTTPResponse {
        let people = try await candidates(fitting: visit.query["q"])
        return fragment(options(people, named: visit.query["field"] ?? "", chosen: nil))
    }
}

extension Screen {
    /// Picks one member by face and name, among friends or by searching. The field's value is their username.
    func personPicker(
        _ form: Form, _ name: String, _ label: String, value: String? = nil, hint: String? = nil, nobody: String? = nil
    ) async throws -> HTML {
        let chosen = form.current(name, value).nonEmpty
        let query = form.current("find-" + name, nil).nonEmpty
        var people = try await candidates(fitting: query)
        if let chosen, !people.contains(where: { $0.username == chosen }),
            let profile = try? await send(GetProfile(username: chosen))
        {
            people.insert(profile.person, at: 0)
        }
        let none: HTML? = nobody.map { option("", name: name, face: nil, $0, isChosen: chosen == nil) }
        return """
            <fieldset class="picker" role="radiogroup" \(form.attributes(name, label, hasHint: false)) data-picker="\(Link.people.with(["field": name]))">\
            <legend>\(label)</legend>\
            \(small: hint)\
            <div class="search">\
            \(Icon.search)\
            <input type="search" name="find-\(name)" value="\(query ?? "")" maxlength="200" autocomplete="off" \
            aria-label="\(t("Search by name"))" placeholder="\(t("Search by name"))">\
            <button class="button secondary" name="_find" value="on" formnovalidate>\(t("Search"))</button>\
            </div>\
            \(none)\
            <div class="people">\(options(people, named: name, chosen: chosen))</div>\
            \(form.error(name))\
            </fieldset>
            """
    }

    /// The username that a picker sent.
    func person(_ name: String) throws -> String {
        guard let username = optional(name) else { throw Problem.invalid(name, "Choose a person.") }
        return username
    }

    fileprivate func candidates(fitting query: String?) async throws -> [Person] {
        guard let query else { return try await send(ListFriends(limit: 4)).items }
        return try await send(SearchPeople(q: query, limit: 8)).items
    }

    fileprivate func options(_ people: [Person], named name: String, chosen: String?) -> HTML {
        guard !people.isEmpty else { return "\(small: t("Type part of a name to find someone."))" }
        // The username tells namesakes apart.
        let choices = people.map {
            option(
                $0.username, name: name, face: avatar($0), $0.name, detail: "@" + $0.username,
                isChosen: $0.username == chosen)
        }
        return "\(choices)"
    }

    private func option(
        _ value: String, name: String, face: HTML?, _ label: String, detail: String? = nil, isChosen: Bool
    ) -> HTML {
        """
        <label class="choice">\
        \(face)\
        <span>\(label)\(small: detail)</span>\
        <input type="radio" name="\(name)" value="\(value)"\(if: isChosen, " checked")>\
        </label>
        """
    }
}

extension Profile {
    var person: Person { Person(id: id, username: username, name: name, photo: photo) }
}

extension Link {
    fileprivate static let people = Link(path: "/people")
}
