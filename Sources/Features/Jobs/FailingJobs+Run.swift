import CollettaAPI
import Storage

extension ListFailingJobs: Query {
    func run(in context: ReadContext) throws -> Page<FailingJob> {
        let window = try window()
        return window.page(try context.db.failingJobs(window.newestFirst(by: "id")), key: \.id)
    }
}

extension RetryJob: Command {
    func run(in context: WriteContext) throws -> Done {
        let job = try context.db.failingJobs("AND id = \(id)").first.orNotFound()
        try context.db.scheduleJob(job.id, at: context.now)
        context.hasNewJobs = true
        return Done()
    }
}

extension DiscardJob: Command {
    func run(in context: WriteContext) throws -> Done {
        let job = try context.db.failingJobs("AND id = \(id)").first.orNotFound()
        guard job.isDiscardable else { throw Problem(.wrongState, "Work on the books cannot be given up.") }
        try context.db.deleteJob(job.id)
        return Done()
    }
}
