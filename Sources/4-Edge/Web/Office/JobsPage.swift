import CollettaAPI
import Markup
import Networking

struct JobsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.page("/office/jobs")
        routes.action("/office/jobs/{id}/retry") { try await $0.sendAndReturn(RetryJob(id: $0.id())) }
        routes.action("/office/jobs/{id}/discard") { try await $0.sendAndReturn(DiscardJob(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let jobs = try await send(ListFailingJobs(cursor: cursor))
        let lines = jobs.items.map { job -> HTML in
            let buttons = [
                form("/office/jobs/\(job.id)/retry").button(t("Try again")),
                job.isDiscardable ? form("/office/jobs/\(job.id)/discard").button(t("Give up"), .quiet) : nil,
            ]
            return """
                \(Icon.warning)<div><strong>\(job.kind)</strong><p>\(job.error)</p>\
                \(small: t("Attempts: \(job.attempts). The next is on \(moment(job.nextAttemptAt))."))</div>\
                \(if: isOperator, actions(buttons))
                """
        }
        let nothing = empty(
            .check, t("Nothing is failing"), t("Mail that cannot be sent would be listed here."), overviewButton)
        return office(.jobs, "\(lines.isEmpty ? nothing : rows(lines))\(more(jobs.next, at: "/office/jobs"))")
    }
}
