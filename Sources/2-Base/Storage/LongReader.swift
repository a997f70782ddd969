/// The connection of one thread for long reads. It is opened when the first one comes, and only that thread uses it.
final class LongReader: @unchecked Sendable {
    private let location: Database.Location
    private var opened: (any Connection)?

    init(of location: Database.Location) {
        self.location = location
    }

    func connection() throws -> any Connection {
        if let opened { return opened }
        let connection = try location.connect(isWriter: false)
        opened = connection
        return connection
    }

    func close() {
        opened?.close()
        opened = nil
    }
}
