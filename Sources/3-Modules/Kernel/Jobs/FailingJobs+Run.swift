import CollettaAPI
import Storage

extension ListFailingJobs: Query {
    package func run(in context: ReadContext) throws -> Page<FailingJob> {
        let window = try window()
        return window.page(try context.failingJobs(window.newestFirst(by: "id")), key: \.id)
    }
}

extension RetryJob: Command {
    package var clearance: Clearance { .none(because: "It only brings forward what would happen anyway.") }

    package func run(in context: WriteContext) throws -> Done {
        let job = try context.failingJobs("AND id = \(id)").first.orNotFound()
        try context.db.scheduleJob(job.id, afterSeconds: 0, from: context.now)
        context.hasNewJobs = true
        return Done()
    }
}

extension DiscardJob: Command {
    package var clearance: Clearance { .none(because: "No job that works on the books can be given up.") }

    package func run(in context: WriteContext) throws -> Done {
        let job = try context.failingJobs("AND id = \(id)").first.orNotFound()
        guard job.isDiscardable else { throw Problem(.wrongState, "Work on the books cannot be given up.") }
        try context.db.deleteJob(job.id)
        return Done()
    }
}
