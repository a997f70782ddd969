import CollettaAPI
import Observation

/// Input, overview and result. An approval comes between the last two, as a sheet.
@MainActor @Observable public final class TransferModel {
    public enum Step: Sendable {
        case input
        case overview(TransferOverview)
        case sent(Transfer)
    }

    public let payee: PersonChoice
    public var amount = ""
    public var note = ""
    public private(set) var step = Step.input
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        payee = PersonChoice(app)
        action = Action(app)
    }

    public func check() async {
        let overview = await action.submit { () throws -> CheckTransfer in
            guard let person = payee.chosen else { throw Problem.required("to") }
            return CheckTransfer(
                to: person.username, amount: try app.amount(amount), description: note.oneLine.nonEmpty)
        }
        if let overview { step = .overview(overview) }
    }

    public func edit() { step = .input }

    /// It sends what the overview shows, whatever the fields hold by now.
    public func send() async {
        guard case .overview(let checked) = step,
            let sent = await action.send(
                SendTransfer(to: checked.to.username, amount: checked.amount, description: checked.description))
        else { return }
        step = .sent(sent)
        await app.refresh()
    }
}
