import CollettaAPI

/// Whether a table's row says that the bank has booked it.
enum RowStatus: Equatable {
    case booked, unbooked
    /// In a word that is not known, which only the balance or an operator can explain.
    case unknown(String)

    init(_ cell: String, title: String, answer: TableLayout) {
        let word = cell.cut(toScalars: 40)
        if let answered = RowStatus(answered: word, in: answer) {
            self = answered
        } else if Self.meansUnbooked(word) {
            self = .unbooked
        } else if let isYes = Self.flag(word), Self.isFlagTitle(title) {
            self = isYes == Self.meansUnbooked(title) ? .unbooked : .booked
        } else if word.isEmpty || Self.meansBooked(word) {
            self = .booked
        } else {
            self = .unknown(word)
        }
    }

    init?(answered word: String, in answer: TableLayout) {
        func isAmong(_ answers: [String]?) -> Bool {
            answers?.contains { $0.lowercased() == word.lowercased() } == true
        }
        guard isAmong(answer.bookedStatuses) || isAmong(answer.unbookedStatuses) else { return nil }
        self = isAmong(answer.bookedStatuses) ? .booked : .unbooked
    }

    /// A column titled "Pending" or "Cleared" says yes or no.
    static func isFlagTitle(_ title: String) -> Bool { meansUnbooked(title) || meansBooked(title) }

    static func flag(_ cell: String) -> Bool? {
        Vocabulary.yes.matches(cell) ? true : Vocabulary.no.matches(cell) ? false : nil
    }

    /// Every word must say so: "Paid, then returned" does not.
    static func meansBooked(_ cell: String) -> Bool {
        let words = SearchText.words(cell).filter { !fillers.contains($0) }
        return !words.isEmpty && words.allSatisfy(Vocabulary.booked.matches)
    }

    static func meansUnbooked(_ cell: String) -> Bool {
        Vocabulary.notBooked.matches(cell) || withoutNegation(cell).contains(where: meansBooked)
    }

    /// Whether these are the distinct cells of a column of statuses, whatever its title is.
    static func areStatuses(_ cells: Set<String>) -> Bool {
        guard (2...6).contains(cells.count), cells.allSatisfy({ $0.count <= 25 && !$0.contains(where: \.isNumber) })
        else { return false }
        let spellings = Set(cells.map { SearchText.words($0).joined(separator: " ") })
        return cells.contains { meansBooked($0) || withoutNegation($0).contains(where: spellings.contains) }
    }

    private static let fillers: Set = ["umsatz", "transaction", "payment", "transakce", "successfully"]
    private static let negations = ["not", "non", "no", "nicht", "niet", "nie", "ne", "nao", "nem", "ej", "ikke", "un"]

    /// What is left of "not booked" or "unbooked".
    private static func withoutNegation(_ cell: String) -> [String] {
        let text = SearchText.words(cell).joined(separator: " ")
        return negations.filter(text.hasPrefix).map { String(text.dropFirst($0.count)).oneLine }.filter {
            $0.count >= 4
        }
    }
}
