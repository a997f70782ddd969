import CollettaAPI
import Formats
import Storage

/// The part of a list that was asked for. Lists page by key, so a page costs the same wherever it lies.
package struct Window {
    package let size: Int
    /// The key of the last item of the page before.
    package let cursor: String?

    package static let badCursor = Problem.invalid("cursor", "This is not a cursor that this list gave out.")

    /// One row more than the page holds, which tells whether another page follows.
    package var limit: SQL { "LIMIT \(size + 1)" }

    /// The end of a query that lists by an id, newest first.
    package func newestFirst(by key: SQL) -> SQL {
        "\(cursor.sql { "AND \(key) < \($0)" }) ORDER BY \(key) DESC \(limit)"
    }

    /// The same for a list by day, and within a day by id. Its keys are made by `key(_:_:)`.
    package func latestDayFirst() throws -> SQL {
        let before: SQL? = try cursor.map { text in
            let parts = text.split(separator: ".")
            guard parts.count == 2, let day = Day(parts[0].replacing("x", with: "-").description) else {
                throw Self.badCursor
            }
            return "AND (day, id) < (\(day), \(String(parts[1])))"
        }
        return "\(before ?? "") ORDER BY day DESC, id DESC \(limit)"
    }

    package static func key(_ day: Day, _ id: some CustomStringConvertible) -> String {
        day.description.replacing("-", with: "x") + ".\(id)"
    }

    package func numberCursor() throws -> Int? {
        try cursor.map { text in
            guard let number = Int(text) else { throw Self.badCursor }
            return number
        }
    }

    package func page<Row, Item>(_ rows: [Row], key: (Row) -> some CustomStringConvertible, item: (Row) throws -> Item)
        rethrows
        -> Page<Item>
    {
        Page(items: try rows.prefix(size).map(item), next: rows.count > size ? key(rows[size - 1]).description : nil)
    }

    package func page<Item>(_ items: [Item], key: (Item) -> some CustomStringConvertible) -> Page<Item> {
        page(items, keyAt: { item, _ in key(item) })
    }

    /// For a key that is kept beside the items, at the same index.
    package func page<Item>(_ items: consuming [Item], keyAt key: (Item, Int) -> some CustomStringConvertible)
        -> Page<Item>
    {
        guard items.count > size else { return Page(items: items) }
        let next = key(items[size - 1], size - 1).description
        items.removeLast(items.count - size)
        return Page(items: items, next: next)
    }
}

extension PagedOperation {
    package func window() throws -> Window {
        if let cursor {
            let isOurs = cursor.utf8.allSatisfy { $0.isDigit || (97...122).contains($0) || $0 == UInt8(ascii: ".") }
            guard isOurs, (1...60).contains(cursor.utf8.count) else { throw Window.badCursor }
        }
        return Window(size: try Input.number(limit ?? 30, "limit", in: 1...100), cursor: cursor)
    }
}

extension PagedOperation where Self: Query {
    /// Every page, for an export.
    package func all<Item>(in context: ReadContext) throws -> [Item] where Output == Page<Item> {
        var list = self
        var items = [Item]()
        list.limit = 100
        repeat {
            let page = try list.run(in: context)
            items += page.items
            list.cursor = page.next
        } while list.cursor != nil
        return items
    }
}

extension Optional {
    package func orNotFound() throws -> Wrapped {
        guard let self else { throw Problem.notFound }
        return self
    }
}

extension Download {
    package init(pdf document: PDFDocument) throws {
        self.init(contentType: "application/pdf", content: try document.data())
    }

    package init(csv file: CSVWriter) {
        self.init(contentType: "text/csv; charset=utf-8", content: file.data)
    }
}
