/// How long a job or a webhook's event waits after a failure.
package enum BackOff {
    /// It doubles from ten seconds up to an hour, unless the other side asks for longer.
    package static func seconds(earlierFailures: Int, askedSeconds: Int?) -> Int {
        max(min(10 << min(earlierFailures, 10), 3600), granted(askedSeconds))
    }

    /// What a `Retry-After` gets: at most a day.
    package static func granted(_ askedSeconds: Int?) -> Int {
        min(askedSeconds ?? 0, 86_400)
    }
}
