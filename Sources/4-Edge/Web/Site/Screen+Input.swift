import Addresses
import CollettaAPI
import Formats
import Foundation
import Languages
import Markup
import Networking

/// Reading what a visitor sent, and answering with another page.
extension Screen {
    /// Translates: `t("Give")`.
    var t: Language { visit.language }
    var cursor: String? { visit.query["cursor"] }
    /// Where the visitor was heading.
    var next: Link? { visit.query["next"].flatMap(Link.init(local:)) }
    var isOperator: Bool { visit.me?.role == .operator }
    var today: Day { visit.installation.now.day(in: visit.zone) }

    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        try await visit.send(operation)
    }

    @discardableResult
    func member() throws -> Member {
        guard let me = visit.me else { throw Problem.signInRequired }
        return me
    }

    func id<Subject>(_ name: String = "id") -> ID<Subject> { ID(visit.parameters[name] ?? "") }

    var username: String { visit.parameters["username"] ?? "" }

    func text(_ name: String) -> String { visit.fields[name] ?? "" }
    func optional(_ name: String) -> String? { text(name).oneLine.isEmpty ? nil : text(name) }
    func isChecked(_ name: String) -> Bool { visit.fields[name] != nil }

    func amount(_ name: String, in currency: Currency? = nil) throws -> Money {
        try Money(
            typed: text(name), currency: currency ?? visit.installation.currency, decimalMark: t.decimalMark,
            field: name)
    }

    func optionalAmount(_ name: String) throws -> Money? {
        try optional(name).map { _ in try amount(name) }
    }

    func value<Value: TextValue>(_ name: String) throws -> Value? {
        try optional(name).map { text in
            guard let value = Value(text.oneLine) else { throw Problem.invalid(name, Value.expectation) }
            return value
        }
    }

    func number(_ name: String) throws -> Int {
        guard let number = Int(text(name).oneLine) else { throw Problem.invalid(name, "Expected a whole number.") }
        return number
    }

    func choice<Value: Choice>(_ name: String) throws -> Value {
        guard let value = Value(rawValue: text(name)) else { throw Problem.invalid(name, "Choose one of these.") }
        return value
    }

    /// The file chosen in a field, if any was.
    func file(_ name: String) -> FormPart? {
        visit.request.parts[name].flatMap { $0.fileName?.isEmpty == false || !$0.content.isEmpty ? $0 : nil }
    }

    /// Uploads the picture of `Form.picture`. Its id stays in the form, so a refusal does not lose the picture.
    func uploadedPicture() async throws -> ID<Picture>? {
        if let upload = file("file") {
            visit.fields["uploaded"] = try await send(UploadPicture(file: upload.content)).id.description
        }
        return optional("uploaded").map(ID.init)
    }

    /// Those of `Form.pictures` that are ticked, and then those that were just chosen.
    func keptPictures() async throws -> [ID<Picture>] {
        guard file("file 7") == nil else { throw Problem.invalid("file", "Use at most six pictures.") }
        for upload in (["file"] + (2...6).map { "file \($0)" }).compactMap(file) {
            visit.fields["picture-\(try await send(UploadPicture(file: upload.content)).id)"] = "on"
        }
        return ticked("picture-").map(ID.init)
    }

    /// What follows the prefix in the names of the boxes that are ticked.
    func ticked(_ prefix: String) -> [String] {
        visit.fields.keys.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }.sorted()
    }

    func offers(_ feature: Feature) -> Bool { visit.installation.offers(feature) }

    func require(_ feature: Feature) throws {
        guard offers(feature) else { throw Problem(.notFound, "This site does not offer that.") }
    }

    /// Every page of a list.
    func all<Operation: PagedOperation, Item>(_ operation: Operation) async throws -> [Item]
    where Operation.Output == Page<Item> {
        var list = operation
        var items: [Item] = []
        list.limit = 100
        repeat {
            let page = try await send(list)
            items += page.items
            list.cursor = page.next
        } while list.cursor != nil
        return items
    }

    func redirect(to path: Link, _ confirmation: Confirmation? = nil) -> HTTPResponse {
        HTTPResponse(redirectingTo: visit.keyed(path).with(["done": confirmation?.rawValue]))
    }

    /// Part of a page, for a script to put in place.
    func fragment(_ markup: HTML) -> HTTPResponse {
        HTTPResponse(contentType: "text/html; charset=utf-8", body: Data(markup.bytes))
    }

    func attachment(_ file: Download, named name: String) -> HTTPResponse {
        var response = HTTPResponse(file)
        response.add("Content-Disposition", "attachment; filename=\"\(name)\"")
        return response
    }

    /// For a form that runs one operation and shows its page again.
    func sendAndReturn(_ operation: some APIOperation) async throws -> HTTPResponse {
        try await send(operation)
        return redirectBack()
    }

    /// To the page that the form was on.
    func redirectBack() -> HTTPResponse {
        HTTPResponse(redirectingTo: visit.returnAddress)
    }
}
