import Addresses
import CollettaAPI
import Markup
import Networking

final class VerdictsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<VerdictsPage>) {
        routes.page(.officeVerdicts)
        routes.action(.officeVerdict(.parameter)) { try await $0.sendAndReturn(EndVerdictWait(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let verdicts = try await send(ListWaitingVerdicts()).items
        let upload = button(t("Upload a bank statement"), to: .officeStatements, icon: .upload)
        let nothing = empty(.check, t("Nothing is waiting"), t("No verdict waits for the bank here."), overviewButton)
        return office(
            .overview, title: t("Verdicts that wait for the bank"),
            lead: t("A transfer counts by the bank's day, so each of these may still have reached its goal."),
            verdicts.isEmpty ? nothing : "\(if: isOperator, actions([upload]))\(rows(verdicts.map(row)))")
    }

    private func row(_ verdict: WaitingVerdict) -> HTML {
        let ending = form(.officeVerdict(verdict.pot.id)).confirmation(
            t("Stop waiting"),
            effect: t("It has then missed its goal. Every gift is refunded, also those that turn up later."),
            answer: t("End it and refund"))
        let progress = verdict.goal.flatMap { goal in
            verdict.raised.map { t("\($0) of \(goal) by \(verdict.lastDay).") }
        }
        return """
            \(Icon.clock)\
            <div>\
            \(link(to: verdict.pot))\
            \(small: progress)\
            \(small: verdict.reason)\
            </div>\
            \(if: isOperator, ending)
            """
    }
}

extension Link {
    fileprivate static func officeVerdict(_ id: ID<Pot>) -> Link { Link(path: "/office/verdicts/\(id)") }
}
