import CollettaAPI
import Formats
import Kernel
import Storage

/// One short transaction's part of a member list that has been accepted.
struct StorePeople: DatabaseJob {
    static let kind = "store-people"

    /// Encoded beforehand, so that storing all parts of a long list takes little of the writer's time.
    var changes: String

    private struct Change: Codable {
        var person: PersonRecord
        /// Absent for a new person.
        var former: PersonRecord?
        var account: String?
    }

    private static let size = 100

    static func parts(of steps: [ImportPlan.Step]) throws -> [StorePeople] {
        let changing = steps.filter { $0.effect != .unchanged }
        let changes = changing.map { Change(person: $0.person, former: $0.former, account: $0.account) }
        return try stride(from: 0, to: changes.count, by: size).map { start -> StorePeople in
            let part = Array(changes.dropFirst(start).prefix(size))
            return StorePeople(changes: try JSON.text(encoding: part))
        }
    }

    /// Returns once no part is left.
    static func runAll(on stage: Stage) async throws {
        let own = stage.dispatcher.ownStage
        while try await own.read({ try $0.db.hasJob(kind: StorePeople.kind) }) {
            try await own.write { try $0.runNextStored(StorePeople.self) }
        }
    }

    func run(in context: WriteContext) throws {
        let part: [Change] = try JSON.decoding(changes)
        for change in part {
            var person = change.person
            if let former = change.former {
                person = try context.db.personRecord(former.id)
                // They may have been merged or erased since.
                guard person.id == former.id, person.isShown else { continue }
                person.take(change.person, whereDifferentFrom: former)
            } else {
                person.id = context.newID()
            }
            try context.people.storeAndLink(&person)
            if let account = change.account { try context.db.add(account: account, to: person.id) }
        }
    }
}

extension PersonRecord {
    /// What someone else has changed since `former` stays, unless the list changes it too.
    fileprivate mutating func take(_ new: PersonRecord, whereDifferentFrom former: PersonRecord) {
        let texts: [WritableKeyPath<PersonRecord, String?>] = [
            \.number, \.email, \.street, \.postalCode, \.town, \.country, \.rate, \.family, \.note,
        ]
        for text in texts where new[keyPath: text] != former[keyPath: text] {
            self[keyPath: text] = new[keyPath: text]
        }
        if new.name != former.name { name = new.name }
        if new.isMember != former.isMember { isMember = new.isMember }
        if new.isSupplier != former.isSupplier { isSupplier = new.isSupplier }
        standing = .listed
    }
}
