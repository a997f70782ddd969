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
        let onward: [HTML?] = [
            button(t("Go to the home page"), to: .home),
            problem.code == .notFound && visit.me == nil
                ? button(t("Sign in"), to: .signIn.with(["next": visit.returnAddress.description]), .secondary) : nil,
            contactButton,
        ]
        return document(
            title, width: .narrow,
            """
            <section class="outcome warning">\
            \(Icon.warning)\
            <h1>\(title)</h1>\
            <p>\(t(problem.message))</p>\
            \(advice(on: problem).map { "<p>\($0)</p>" as HTML })\
            \(if: problem.code != .notSetUp, actions(onward))\
            </section>
            """)
    }

    private func advice(on problem: Problem) -> String? {
        switch problem.code {
        case .notFound where visit.shareKey != nil: t("If someone sent you this link, ask them for a new one.")
        case .invitationRequired: t("A friend who is a member can also send you their friend link.")
        default: nil
        }
    }
}
