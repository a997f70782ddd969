import CollettaAPI
import Markup

/// Which days of the bank account the statements cover.
extension Screen {
    private static var shownStretches: Int { 24 }

    func coverageSection(_ coverage: BankCoverage) -> HTML? {
        guard !coverage.stretches.isEmpty || coverage.latest != nil else { return nil }
        let stretches = coverage.stretches.reversed().enumerated().filter { index, stretch in
            index < Self.shownStretches || stretch.state == .gap || stretch.state == .differs
        }
        return section(
            t("The books and the bank"), "\(coverage.latest.map(comparison))\(rows(stretches.map { row($1) }))")
    }

    private func comparison(_ latest: BankCoverage.Comparison) -> HTML {
        latest.bank == latest.books
            ? notice(.success, t("At the end of \(latest.day) the bank and the books both have \(latest.bank)."))
            : notice(
                .warning,
                t("At the end of \(latest.day) the bank has \(latest.bank), but the books have \(latest.books)."))
    }

    private func row(_ stretch: BankCoverage.Stretch) -> HTML {
        let days =
            stretch.from == stretch.through
            ? t.spell(stretch.from) : "\(t.spell(stretch.from)) – \(t.spell(stretch.through))"
        let (icon, mark, words): (Icon, HTML, String) =
            switch stretch.state {
            case .proven:
                (.check, badge(t("Proven"), .success), t("The books lead from one of the bank's balances to the next."))
            case .covered:
                (.list, badge(t("Covered"), .info), t("A statement lists these days, but no balance checks it."))
            case .differs:
                (.warning, badge(t("Differs"), .error), t("Look for lines in doubt, or for a statement to undo."))
            case .gap:
                (
                    .clock, badge(t("No statement"), .warning),
                    t("Upload an export that includes these days and ends after them.")
                )
            }
        let difference = stretch.difference.map {
            t("Between the bank's balances on either side, the books differ by \($0) in all.")
        }
        let mayBeQuiet = isOperator && stretch.state == .gap && stretch.difference == nil && stretch.through < today
        let quiet = form(
            .officeStatementsQuietDays, ["account": visit.query["account"]], name: stretch.from.description)
        let declaring: HTML = """
            <p>\(t("Say so only if your internet banking shows no line on these days that the books lack. Verdicts and stopped payouts will rely on it."))</p>\
            \(quiet.hidden("from", stretch.from.description))\
            \(quiet.hidden("through", stretch.through.description))\
            \(quiet.submit(t("Nothing is missing"), .secondary))
            """
        return """
            \(icon)\
            <div>\
            <strong>\(days)</strong>\
            \(small: [difference, words].compactMap { $0 }.joined(separator: " "))\
            \(mark)\
            </div>\
            \(if: mayBeQuiet, quiet.disclosure(t("Did nothing else happen?"), declaring))
            """
    }
}
