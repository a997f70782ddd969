/// Work with a queue of its own, for what may hang and must then hold up no job.
///
/// A server starts it every second, also while earlier runs last, so each run must claim what it works on.
package struct Worker: Sendable {
    let name: String
    let runWhatIsDue: @Sendable (Stage) async throws -> Void

    package init(_ name: String, runWhatIsDue: @escaping @Sendable (Stage) async throws -> Void) {
        self.name = name
        self.runWhatIsDue = runWhatIsDue
    }
}
