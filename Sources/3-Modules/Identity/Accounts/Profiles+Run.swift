import CollettaAPI
import Kernel
import Languages
import Storage

extension GetMe: Query {
    package func run(in context: ReadContext) throws -> Member {
        let caller = try context.member()
        var me = try context.members.find(caller.id)
        me.role = caller.role
        return me
    }
}

extension UpdateProfile: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Member {
        var member = try context.members.find(context.member().id)
        let oldPhoto = member.photo
        let oldBirthday = member.birthday
        if let name { member.name = try Input.line(name, "name", atMost: 100) }
        if let username { member.username = try Input.username(username) }
        if let bio { member.bio = try Input.paragraphs(bio, "bio", atMost: 500) }
        if let birthday { member.birthday = try Input.birthday(birthday, today: context.today) }
        if let language { member.language = try Input.language(language).code }
        if let photo { member.photo = photo }
        if remove?.contains(.birthday) == true { member.birthday = nil }
        if remove?.contains(.photo) == true { member.photo = nil }
        if member.birthday != oldBirthday { try context.publish(BirthdayChanged(member: member.id)) }
        try context.pictures.replace(
            [oldPhoto].compactMap { $0 }, with: [member.photo].compactMap { $0 }, of: nil, "photo")
        try context.db.save(member)
        return member
    }

    /// Whoever takes the old username gets the transfers that are sent to it.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard let username, try context.db.memberID(username: username) != context.actor.id else { return nil }
        return ApprovalRequest(
            need: .credential, action: Message("Change your username"),
            terms: [Fact(Message("New"), try Input.username(username))])
    }
}

extension ChangePhone: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Member {
        var member = try context.members.find(context.member().id)
        try context.db.deleteAppCode(of: member.id)
        member.phone = try phone?.oneLine.nonEmpty.map(Input.phone)
        try context.db.save(member)
        return member
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.phone), action: Message("Change your phone number"),
            terms: [Fact(Message("New"), phone?.cut(toScalars: 40))])
    }
}

extension SearchPeople: Query {
    package func run(in context: ReadContext) throws -> Page<Person> {
        let window = try window()
        guard let search = try Search(q, in: .members, table: "members", db: context.db) else { return Page(items: []) }
        let people = try context.db.all(
            """
            SELECT \(Person.columns) FROM \(Search.source) CROSS JOIN members
            WHERE \(search.condition) AND is_suspended = 0 \(window.newestFirst(by: Search.key))
            """, Person.init)
        return window.page(people, key: \.id)
    }
}
