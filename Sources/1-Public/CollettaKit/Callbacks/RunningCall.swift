import Foundation

/// A call with callbacks that is under way. It goes on whether or not this is kept.
#if canImport(ObjectiveC)
    @objc(CLTRunningCall)
#endif
public final class RunningCall: NSObject, Sendable {
    private let task: Task<Void, Never>

    init(_ task: Task<Void, Never>) {
        self.task = task
        super.init()
    }

    /// Stops waiting: unless it has ended, the call fails as `cancelled`. Nothing is undone or withdrawn.
    #if canImport(ObjectiveC)
        @objc
    #endif
    public func cancel() {
        task.cancel()
    }
}
