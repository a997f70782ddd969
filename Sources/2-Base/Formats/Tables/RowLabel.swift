import CollettaAPI

/// What a cell calls a row that is no payment. The whole cell must say so: "Final balance for the trip" is a message.
enum RowLabel {
    /// Or a turnover.
    case balance
    /// This may as well be the name of a shop.
    case total

    init?(_ cell: String) {
        guard (3...60).contains(cell.utf8.count), cell.utf8.first?.isDigit == false else { return nil }
        let words = SearchText.words(cell).filter { word in
            !word.utf8.contains(where: \.isDigit) && !Self.fillers.contains(word) && Currency(word.uppercased()) == nil
        }
        guard let label = Self.labels[words.joined()] else { return nil }
        self = label
    }

    private static let fillers: Set = [
        "as", "of", "on", "at", "in", "au", "per", "vom", "am", "zum", "k", "al", "na", "the",
    ]

    private static let labels: [String: RowLabel] = {
        let balances = """
            balance openingbalance closingbalance beginningbalance endingbalance startingbalance initialbalance
            finalbalance previousbalance dailybalance balancebroughtforward balancecarriedforward balanceforward turnover
            saldo anfangssaldo endsaldo schlusssaldo saldovortrag tagessaldo kontostand alterkontostand neuerkontostand
            solde soldeinitial soldefinal anciensolde nouveausolde saldoinicial saldofinal saldoanterior saldododia
            saldoiniziale saldofinale beginsaldo eindsaldo ingaendesaldo utgaendesaldo pocatecnizustatek konecnyzustatek
            saldopoczatkowe saldokoncowe likutispradziai likutispabaigai apyvarta sakumaatlikums beiguatlikums
            apgrozijums algsaldo loppsaldo kaive
            """
        let totals = "total totals subtotal sum summe gesamt gesamtsumme totaal totale celkem razem"
        let pairs = [(balances, RowLabel.balance), (totals, .total)].flatMap { words, label in
            words.split(whereSeparator: \.isWhitespace).map { (String($0), label) }
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }()
}
