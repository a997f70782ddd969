import CollettaAPI
import Formats
import Kernel
import Languages

extension ApprovalRequest {
    var facts: [Fact] {
        [Fact(Message("Payee"), payee?.name, of: payee.flatMap { $0.key.isAccount ? nil : $0.key.text })] + context
            + terms
    }

    /// What it would do, without when and from where it was asked.
    func lines(in language: Language, currency: Currency) -> [Fact] {
        [
            Fact(Message("Operation"), language(action)),
            Fact(Message("Amount"), shownMinor.map { Money(minor: $0, currency: currency).description }),
        ] + facts
    }
}

extension Approvals {
    /// What a device shows and signs.
    func statement(of request: ApprovalRequest, _ record: ApprovalRecord, in language: Language) -> String {
        let risks: [Approval.Risk: Message] = [
            .low: Message("low"), .medium: Message("medium"), .high: Message("high"),
        ]
        let origin = [UserAgent(call.userAgent).name, call.address.nonEmpty].compactMap { $0 }.joined(separator: ", ")
        var lines: [Fact] = [
            Fact(Message("Approval"), record.id.description),
            Fact(Message("Site"), "\(installation.name), \(environment.publicURL)"),
        ]
        lines += request.lines(in: language, currency: installation.currency)
        lines += [
            Fact(Message("Time"), language.spell(now, in: zone)), Fact(Message("Asked from"), origin),
            Fact(Message("Risk"), risks[record.risk].map(language.callAsFunction)),
        ]
        return statement(of: lines + record.details.reasons.map { Fact(Message("Reason"), $0) }, in: language)
    }

    func statement(of lines: [Fact], in language: Language) -> String {
        lines.compactMap { fact in fact.value.map(signable)?.nonEmpty.map { language(fact.label) + ": " + $0 } }.joined(
            separator: "\n")
    }

    /// For a message with a code.
    func summary(of request: ApprovalRequest, in language: Language) -> String {
        let subjects = request.payee.map { [$0.name] } ?? Array(request.facts.compactMap(\.value).prefix(2))
        let words =
            [language(request.action), request.shownMinor.map { money($0).description }]
            + subjects.map { $0.cut(toScalars: 120) }
        return words.compactMap { $0.map(signable) }.joined(separator: ", ")
    }
}

/// On one line, with nothing that cannot be seen, so that no text can imitate a line of its own.
private func signable(_ text: String) -> String {
    String(text.oneLine.unicodeScalars.filter { $0.properties.generalCategory != .format }).oneLine
}
