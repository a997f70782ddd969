import CollettaAPI
import Kernel
import Languages
import Storage

extension Approvals where DB == Writing {
    /// Whether the operation would still do what was approved.
    func hasSameTerms(_ clearance: Clearance, as record: ApprovalRecord) throws -> Bool {
        guard let language = Language.named(record.details.language) else {
            return try hasTerms(clearance, shownBy: record)
        }
        guard case .success(let request?) = try describe(clearance, in: language.signed) else { return false }
        return fingerprint(request.binding) == record.details.binding
    }

    /// 0.1 bound too little, so what it stored is held to the statement that was signed.
    private func hasTerms(_ clearance: Clearance, shownBy record: ApprovalRecord) throws -> Bool {
        let language = Language.named(try members.find(record.member).language) ?? .english
        guard case .success(let request?) = try describe(clearance, in: language), request.unshownTerms.isEmpty,
            request.payee?.key == record.details.payee, request.minor == nil || request.minor == record.details.minor
        else { return false }
        // It spelt times in another way and did not show the role. Those come from the stored operation.
        let given = ["Valid until", "Deadline", "Role"]
        let account = Fact(Message("Payee"), request.payee?.key.isAccount == true ? request.payee?.name : nil)
        let terms = [account] + request.terms.filter { !given.contains($0.label.description) }
        let signed = Approval.lines(of: record.statement)
        // It had another label for what a card is paid from.
        let reworded = language(Message("Paid from"))
        return Approval.lines(of: statement(of: terms, in: language)).allSatisfy { line in
            let values = [line.value, withoutEachCard(line.value, in: language)]
            return signed.contains { values.contains($0.value) && ($0.label == line.label || line.label == reworded) }
        }
    }

    /// Every limit of 0.1 held for each card, and its statements did not say so.
    private func withoutEachCard(_ text: String, in language: Language) -> String {
        CardControls.Period.allCases.reduce(text) { text, period in
            text.replacing(language.name(of: period, .each), with: language.name(of: period))
        }
    }
}

extension Member {
    var signingLanguage: Language { (Language.named(language) ?? .english).signed }
}
