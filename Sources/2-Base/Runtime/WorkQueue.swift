import Foundation

/// Hands items from any thread to the dedicated threads that wait for them.
package final class WorkQueue<Item>: @unchecked Sendable {
    private let condition = NSCondition()
    private var items: ArraySlice<Item> = []
    /// These are taken first.
    private var urgentItems: ArraySlice<Item> = []
    private var isClosed = false
    private let workers = DispatchGroup()
    private let capacity: Int

    package init(capacity: Int) {
        self.capacity = capacity
    }

    /// Returns false, without taking the item, when the queue is full or closed.
    package func add(_ item: Item, isUrgent: Bool = false) -> Bool {
        let isAdded = condition.withLock {
            guard !isClosed, (isUrgent ? urgentItems.count : items.count) < capacity else { return false }
            if isUrgent { urgentItems.append(item) } else { items.append(item) }
            return true
        }
        if isAdded { condition.signal() }
        return isAdded
    }

    /// Waits for an item. Returns nil once the queue is closed and empty.
    package func take() -> Item? {
        condition.withLock {
            while items.isEmpty && urgentItems.isEmpty && !isClosed { condition.wait() }
            return removeFirst()
        }
    }

    package func takeIfWaiting() -> Item? {
        condition.withLock { removeFirst() }
    }

    package func takeAll() -> [Item] {
        condition.withLock {
            defer { (items, urgentItems) = ([], []) }
            return Array(urgentItems + items)
        }
    }

    package var count: Int {
        condition.withLock { items.count + urgentItems.count }
    }

    package func startWorker(named name: String, _ work: @escaping @Sendable () -> Void) {
        workers.enter()
        let thread = Thread { [workers] in
            Thread.current.name = name
            work()
            workers.leave()
        }

        thread.stackSize = 4 << 20
        thread.start()
    }

    /// Refuses further items, and waits until the workers have dealt with the rest.
    package func close() {
        condition.withLock { isClosed = true }
        condition.broadcast()
        workers.wait()
    }

    private func removeFirst() -> Item? {
        let item = urgentItems.popFirst() ?? items.popFirst()
        // A slice keeps what was popped alive, and that may be a large upload.
        if items.isEmpty { items = [] }
        if urgentItems.isEmpty { urgentItems = [] }
        return item
    }
}

/// More work is waiting than can be done in good time, or the server is stopping.
package struct Overloaded: Error {

    package init() {}
}
