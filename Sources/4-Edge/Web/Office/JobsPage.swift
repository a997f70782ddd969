import Addresses
import CollettaAPI
import Markup
import Networking

final class JobsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<JobsPage>) {
        routes.page(.officeJobs)
        routes.action(.officeJobRetry(.parameter)) { try await $0.sendAndReturn(RetryJob(id: $0.id())) }
        routes.action(.officeJobDiscard(.parameter)) { try await $0.sendAndReturn(DiscardJob(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let jobs = try await send(ListFailingJobs(cursor: cursor))
        let lines = jobs.items.map { job -> HTML in
            let buttons = [
                form(.officeJobRetry(job.id)).button(t("Try again")),
                job.isDiscardable ? form(.officeJobDiscard(job.id)).button(t("Give up"), .quiet) : nil,
            ]
            return """
                \(Icon.warning)<div><strong>\(job.kind)</strong><p>\(job.error)</p>\
                \(small: t("Attempts: \(job.attempts). The next is on \(moment(job.nextAttemptAt))."))</div>\
                \(if: isOperator, actions(buttons))
                """
        }
        let nothing = empty(
            .check, t("Nothing is failing"), t("Mail that cannot be sent would be listed here."), overviewButton)
        return office(.jobs, "\(lines.isEmpty ? nothing : rows(lines))\(more(jobs.next, at: .officeJobs))")
    }
}

extension Link {
    static let officeJobs = Link(path: "/office/jobs")
    fileprivate static func officeJobRetry(_ id: ID<FailingJob>) -> Link { Link(path: "/office/jobs/\(id)/retry") }
    fileprivate static func officeJobDiscard(_ id: ID<FailingJob>) -> Link { Link(path: "/office/jobs/\(id)/discard") }
}
