import CollettaAPI
import Foundation

/// The field `:86:`, which German banks divide by numbers, Dutch ones by keys, and others not at all.
struct MT940Details {
    private var name: String?
    private var account: String?
    private var endToEndID: String?
    private var text: String

    init(_ lines: [String]) {
        // A line may end in the middle of a word, or of a marker.
        let joined = lines.joined()
        text = lines.reduce("") { $0 + $1 + ($1.count >= 60 ? "" : " ") }
        let start = Array(joined.utf8.prefix(10).drop(while: \.isDigit))
        if start.count >= 3, "?~<>^@".utf8.contains(start[0]), start[1].isDigit, start[2].isDigit {
            read(numbered: joined, marker: start[0])
        } else if joined.hasPrefix("/") {
            read(keyed: joined)
        }
    }

    /// What the line `:61:` said is kept only if it may be a payer's reference, or if there is nothing else.
    func describe(_ movement: inout Movement) {
        movement.name = name?.oneLine.cut(toScalars: 140).nonEmpty
        movement.endToEndID = Movement.identifier(endToEndID?.oneLine)
        movement.account = account?.oneLine.cut(toScalars: 70).nonEmpty ?? movement.account
        let keepsOwnText = text.oneLine.isEmpty || !PaymentReference.found(in: movement.text).isEmpty
        movement.text = Movement.text(joining: keepsOwnText ? [text, movement.text] : [text])
    }

    private mutating func read(numbered joined: String, marker: UInt8) {
        var fields: [Int: String] = [:]
        var last = 0
        for piece in joined.utf8.split(separator: marker, omittingEmptySubsequences: false).dropFirst() {
            if piece.count >= 2, let number = Int(digits: piece.prefix(2)) {
                last = number
                fields[last, default: ""] += Substring(piece.dropFirst(2))
            } else {
                fields[last, default: ""] += String(Unicode.Scalar(marker)) + Substring(piece)
            }
        }
        // A subfield that is not full ends a word.
        func join(_ numbers: [Int]) -> String {
            numbers.compactMap { fields[$0] }.map { $0.count >= 27 ? $0 : $0 + " " }.joined()
        }
        let whole = join(Array(20...29) + Array(60...63))
        let purpose = Self.sections(of: whole, keys: Self.sepaKeys)
        name = join([32, 33])
        account = fields[38] ?? fields[31]
        endToEndID = purpose["EREF+"]
        // Without that key, the payer's words may follow any other.
        text =
            (purpose["SVWZ+"].map { [purpose[""] ?? "", $0, purpose["KREF+"] ?? ""].joined(separator: " ") } ?? whole)
            .oneLine.nonEmpty
            ?? fields[0] ?? ""
    }

    private mutating func read(keyed joined: String) {
        let fields = Self.sections(of: joined, keys: Self.slashKeys)
        guard fields.keys.contains(where: { !$0.isEmpty }) else { return }
        let party = fields["/CNTP/"]?.components(separatedBy: "/") ?? []
        let trimmed = { (text: String?) in text?.trimmingCharacters(in: ["/", " "]).nonEmpty }
        name = trimmed(fields["/NAME/"] ?? party[cell: 2])
        account = trimmed(fields["/IBAN/"] ?? party[cell: 0])
        endToEndID = trimmed(fields["/EREF/"])
        let remittance = ["/REMI/", "/CDTRREF/", "/PREF/"].compactMap { trimmed(fields[$0]) }.joined(separator: " ")
        text = trimmed(remittance.replacing("USTD/", with: "").replacing("STRD/", with: "")) ?? text
    }

    private static let sepaKeys = [
        "EREF+", "KREF+", "MREF+", "CRED+", "DEBT+", "SVWZ+", "ABWA+", "ABWE+", "COAM+", "OAMT+", "PURP+", "IBAN+",
        "BIC+",
    ]
    private static let slashKeys =
        "EREF PREF MARF CSID BENM ORDP NAME ADDR IBAN BIC CNTP REMI CDTRREF ISDT TRTP PURP RTRN ULTC ULTD"
        .split(separator: " ").map { "/\($0)/" }

    /// The text after each key, and under the empty key what comes before the first.
    private static func sections(of text: String, keys: [String]) -> [String: String] {
        var sections: [String: [UInt8]] = [:]
        var rest = Array(text.utf8)[...]
        var key = ""
        while let byte = rest.first {
            if byte >= 0x2F, byte < 0x5B, let found = keys.first(where: { rest.starts(with: $0.utf8) }) {
                rest = rest.dropFirst(found.utf8.count)
                key = found
                sections[key]?.append(0x20)
            } else {
                sections[key, default: []].append(rest.removeFirst())
            }
        }
        return sections.mapValues { String(decoding: $0, as: UTF8.self) }
    }
}
