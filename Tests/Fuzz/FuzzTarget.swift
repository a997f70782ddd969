import CollettaAPI
import Foundation

@testable import Formats

/// A group of readers that one run feeds. `docs/fuzzing.md` has the method.
enum FuzzTarget: String {
    case camt, mt940, ofx, qif, norma43, coda, gpc, tables, workbooks, json, feeds, pages, values, services

    /// libFuzzer leaves alone the arguments that start with two dashes.
    static let chosen = CommandLine.arguments.lazy.compactMap {
        $0.hasPrefix("--") ? FuzzTarget(rawValue: String($0.dropFirst(2))) : nil
    }.first

    func read(_ data: Data) throws {
        switch self {
        case .camt: try Statements.camt(data)
        case .mt940: try Statements.text(data, if: MT940Reader.recognises)
        case .ofx: try Statements.text(data, if: OFXReader.recognises)
        case .qif: try Statements.text(data, if: QIFReader.recognises)
        case .norma43: try Statements.text(data, if: Norma43Reader.recognises)
        case .coda: try Statements.text(data, if: CODAReader.recognises)
        case .gpc: try Statements.text(data, if: GPCReader.recognises)
        case .workbooks:
            try Statements.workbook(data)
            try People.list(data)
        case .tables:
            try Statements.table(data)
            try People.list(data)
        case .json: try Documents.json(data)
        case .feeds: try Shops.feed(data)
        case .pages: try Shops.page(data)
        case .values: try Values.read(data)
        case .services: try Services.read(data)
        }
    }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafeRawPointer, _ count: Int) -> Int32 {
    guard let target = FuzzTarget.chosen else { fatalError("Name a target, such as --camt.") }
    do {
        try target.read(Data(bytes: start, count: count))
    } catch {
        fatalError("Only a Problem may refuse an input, and the server would answer this with 500: \(error)")
    }
    return 0
}

/// Nil where the input is refused in the proper way.
func unlessRefused<Value>(_ read: () throws -> Value) throws -> Value? {
    do {
        return try read()
    } catch let problem as Problem {
        check(problem.code.status < 500 && !problem.message.description.isEmpty, "a refusal blames the input")
        return nil
    }
}

/// Unlike `precondition`, it keeps its words in an optimised build.
func check(_ holds: Bool, _ property: @autoclosure () -> String, file: StaticString = #fileID, line: UInt = #line) {
    if !holds { fatalError("Not true: \(property())", file: file, line: line) }
}

extension Data {
    /// What stands before the first space, and what follows it.
    var named: (reader: String, data: Data, text: String) {
        let name = prefix { $0 != UInt8(ascii: " ") }
        let data = dropFirst(name.count + 1)
        return (String(decoding: name, as: UTF8.self), data, String(decoding: data, as: UTF8.self))
    }

    /// Stands in for a reader's other arguments. It keeps an input in a file that the product itself can read.
    func choice<Option>(of options: [Option]) -> Option { options[count % options.count] }
}
