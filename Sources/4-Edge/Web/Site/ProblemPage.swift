import CollettaAPI
import Markup
import Networking

/// For a request that has no page to go back to.
final class ProblemPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ProblemPage>) {}

    func show() -> HTTPResponse { show(.notFound) }

    func show(_ problem: Problem) -> HTTPResponse {
        let title =
            switch problem.code {
            case .notFound: t("Page not found")
            case .notSetUp: t("Nearly ready")
            case .invitationRequired: t("Joining is by invitation")
            case .potEnded: t("Thank you for thinking of it")
            default: t("That did not work")
            }
        visit.problem = problem
        visit.isProblemShown = true
        return document(
            title, width: .narrow,
            """
            <section class="outcome warning">\(Icon.warning)<h1>\(title)</h1><p>\(t(problem.message))</p>
            \(if: problem.code != .notSetUp, actions([button(t("Go to the home page"), to: .home)]))</section>
            """)
    }
}
