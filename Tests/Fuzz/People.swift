import Foundation

@testable import Formats

enum People {
    static func list(_ data: Data) throws {
        let file = try unlessRefused { try PeopleFile(reading: data) }
        guard let file else { return }
        check(file.rows.count <= PeopleFile.maximumRows, "a list is no longer than its limit")
        check(file.rows.allSatisfy { $0.details.name?.isEmpty == false }, "everyone has a name")
    }
}
