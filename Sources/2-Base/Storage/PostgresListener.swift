import CPostgres
import Foundation
import Synchronization

/// Hears what any process announces on the database, on a connection and a thread of its own.
final class PostgresListener: Sendable {
    static let channel = "colletta"

    private let isClosed = Atomic(false)

    /// `hear` gets nil whenever announcements may have been missed.
    func start(url: String, hear: @escaping @Sendable (String?) -> Void) {
        let thread = Thread { [self] in
            while !isClosed.load(ordering: .relaxed) {
                if let connection = try? PostgresConnection(url: url) {
                    if (try? connection.run(script: "LISTEN " + Self.channel)) != nil {
                        hear(nil)
                        while !isClosed.load(ordering: .relaxed),
                            let topics = connection.announcements(withinMilliseconds: 1000)
                        {
                            for topic in topics { hear(topic) }
                        }
                    }
                    connection.close()
                }
                Thread.sleep(forTimeInterval: 1)
            }
        }
        thread.name = "listener"
        thread.start()
    }

    func close() {
        isClosed.store(true, ordering: .relaxed)
    }
}
