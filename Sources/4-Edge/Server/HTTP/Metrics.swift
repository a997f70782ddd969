import CollettaAPI
import Foundation
import Synchronization

/// Counts requests, and writes them in Prometheus' text format.
final class Metrics: Sendable {
    private struct Series: Hashable {
        var route: String
        var status: Int
    }

    private struct Counts {
        var requests: [Series: Int] = [:]
        /// One more than there are bounds, for the slowest.
        var buckets = [Int](repeating: 0, count: Metrics.boundsMicroseconds.count + 1)
        var microseconds = 0
    }

    private static let boundsMicroseconds = [1000, 5000, 25_000, 100_000, 500_000, 2_500_000]
    private let counts = Mutex(Counts())

    func count(route: String, status: Int, microseconds: Int) {
        let bucket = Self.boundsMicroseconds.firstIndex { microseconds <= $0 } ?? Self.boundsMicroseconds.count
        counts.withLock { counts in
            counts.requests[Series(route: route, status: status), default: 0] += 1
            counts.buckets[bucket] += 1
            counts.microseconds += microseconds
        }
    }

    func text(books: Books?) -> String {
        let counts = counts.withLock { $0 }
        var lines = ["# TYPE colletta_requests_total counter"]
        lines += counts.requests.map { #"colletta_requests_total{route="\#($0.route)",status="\#($0.status)"} \#($1)"# }
            .sorted()
        lines.append("# TYPE colletta_request_seconds histogram")
        var total = 0
        for (bound, count) in zip(Self.boundsMicroseconds.map(Self.seconds) + ["+Inf"], counts.buckets) {
            total += count
            lines.append(#"colletta_request_seconds_bucket{le="\#(bound)"} \#(total)"#)
        }
        lines += [
            "colletta_request_seconds_sum \(Self.seconds(counts.microseconds))",
            "colletta_request_seconds_count \(total)",
        ]
        let backups = books?.backups
        func unixTime(_ time: Timestamp?) -> Int? { time.map { $0.millisecondsSince1970 / 1000 } }
        let gauges: [(String, Int?)] = [
            ("colletta_failing_jobs", books?.failingJobs), ("colletta_waiting_bank_lines", books?.waitingLines),
            ("colletta_open_reports", books?.openReports),
            ("colletta_backup_failing", backups.map { $0.isFailing || $0.isSendingFailing ? 1 : 0 }),
            ("colletta_backup_made_timestamp_seconds", unixTime(backups?.lastMadeAt)),
            ("colletta_backup_sent_timestamp_seconds", unixTime(backups?.lastSentAt)),
        ]
        for case (let name, let value?) in gauges { lines += ["# TYPE \(name) gauge", "\(name) \(value)"] }
        return lines.joined(separator: "\n") + "\n"
    }

    private static func seconds(_ microseconds: Int) -> String {
        "\(microseconds / 1_000_000).\((microseconds % 1_000_000).padded(to: 6))"
    }
}
