import CollettaAPI
import Formats
import Foundation
import Inbox
import Languages
import Storage
import Synchronization
import Testing

@testable import Kernel

@Suite struct PromptnessTests {
    /// It hangs on every mail to the crowd.
    private final class SlowMailer: Mailer {
        let gate = Gate()
        let recipients = Mutex<[String]>([])

        func send(_ message: MailMessage) {
            if message.recipient == "crowd@example.org" { gate.hold() }
            recipients.withLock { $0.append(message.recipient) }
        }
    }

    private struct SlowResizer: PictureResizer {
        let gate = Gate()

        func jpegs(of upload: Data, withinPixels sizes: [Int]) -> [Data] {
            gate.hold()
            return sizes.map { _ in upload }
        }

        func png(of upload: Data, withinPixels size: Int) -> Data { upload }
    }

    private struct SlowExport: Query {
        typealias Output = Download
        static let operationName = "SlowExport"
        static let route = Route(.get, "/v1/slow-export", .anyone, "Export slowly")
        static let gate = Gate()

        func run(in context: ReadContext) -> Download {
            Self.gate.hold()
            return Download(contentType: "text/plain", content: Data([1]))
        }
    }

    private struct AnyPush: PushService {
        let subscriptionKey: String? = nil

        func accepts(_ target: PushTarget) -> Bool { true }
        func send(_ message: PushMessage, to target: PushTarget) -> Bool { true }
    }

    @Test(arguments: Backend.all)
    func `a reset link is mailed while every other queue hangs`(backend: Backend) async throws {
        let mailer = SlowMailer()
        defer { mailer.gate.open() }
        let outside: @Sendable (inout Environment) -> Void = { $0.mailer = mailer }
        try await World.run(backend, outside: outside) { world in
            await world.pass()
            mailer.recipients.withLock { $0 = [] }
            let others = JobQueue.allCases.filter { $0 != .codes }
            try await world.dispatcher.ownStage.write { context in
                let letter = Letter(subject: Message(verbatim: "News"), paragraphs: [])
                for queue in others {
                    for _ in 1...5 { try context.mail.send(letter, to: "crowd@example.org", in: .english, by: queue) }
                }
            }
            let runner = Task { await world.dispatcher.runJobs() }
            let seats = others.map(\.width).reduce(0, +)
            try await mailer.gate.waitUntilHolding(seats)

            try await world.guest(RequestPasswordReset(email: "treasurer@example.org"))

            try await waitUntil { mailer.recipients.withLock { !$0.isEmpty } }
            let recipients = mailer.recipients.withLock { $0 }
            #expect(recipients == ["treasurer@example.org"])
            #expect(mailer.gate.held == seats)
            runner.cancel()
            mailer.gate.open()
            await runner.value
        }
    }

    @Test func `codes and an approval's push are queued apart, without waiting for the followers`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.pushServices = [.apns: AnyPush()] }
        try await World.run(.sqlite, outside: outside) { world in
            func queues(of kind: String) async throws -> [JobQueue] {
                try await world.dispatcher.database.read {
                    try $0.values("SELECT queue FROM jobs WHERE kind = \(kind) ORDER BY id")
                }
            }
            let anna = try await world.member("anna", wallet: 100)
            #expect(try await queues(of: "send-mail").suffix(1) == [.letters])
            await world.pass()
            try await anna.paired()
            #expect(try await queues(of: "send-mail").first == .codes)
            try await anna(AddPushDevice(service: .apns, address: "phone"))
            await world.pass()

            _ = try await anna.asked(SendTransfer(to: "treasurer", amount: cents(100)))

            #expect(try await queues(of: "send-push") == [.urgentPushes])
        }
    }

    @Test func `a sign-in and an import are answered while photos are being converted`() async throws {
        let resizer = SlowResizer()
        defer { resizer.gate.open() }
        let outside: @Sendable (inout Environment) -> Void = { $0.resizer = resizer }
        try await World.run(.sqlite, outside: outside) { world in
            let uploads = (1...4).map { _ in Task { try await world.treasurer(UploadPicture(file: Data([1]))) } }
            try await resizer.gate.waitUntilHolding(2)

            _ = try await world.signIn("treasurer")
            let imported = try await world.treasurer(ImportPeople(file: Data("Name;Town\nAlex Rower;Ottermouth".utf8)))

            #expect(imported.added == 1)
            #expect(resizer.gate.held == 2)
            resizer.gate.open()
            for upload in uploads { _ = try await upload.value }
        }
    }

    @Test func `the health check and a sign-in are answered during more exports than there are readers`() async throws {
        defer { SlowExport.gate.open() }
        try await World.run(.sqlite) { world in
            let exports = (1...3).map { _ in
                Task(executorPreference: world.dispatcher.queryExecutor) { try await world.guest(SlowExport()) }
            }
            try await SlowExport.gate.waitUntilHolding(2)

            try await world.dispatcher.checkHealth()
            _ = try await world.signIn("treasurer")

            #expect(SlowExport.gate.held == 2)
            SlowExport.gate.open()
            for export in exports { #expect(try await export.value.content == Data([1])) }
        }
    }
}
