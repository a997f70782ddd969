import CollettaAPI
import Formats
import Storage

extension GetMe: Query {
    func run(in context: ReadContext) throws -> Member {
        try context.member(context.member().id)
    }
}

extension UpdateProfile: Command {
    func run(in context: WriteContext) throws -> Member {
        var member = try context.member(context.member().id)
        let (oldPhoto, oldBirthday) = (member.photo, member.birthday)
        if let name { member.name = try Input.line(name, "name", atMost: 100) }
        if let username { member.username = try Input.username(username) }
        if let bio { member.bio = try Input.paragraphs(bio, "bio", atMost: 500) }
        if let birthday { member.birthday = try Input.birthday(birthday, today: context.today) }
        if let language { member.language = try Input.language(language).code }
        if let photo { member.photo = photo }
        if remove?.contains(.birthday) == true { member.birthday = nil }
        if remove?.contains(.photo) == true { member.photo = nil }
        if member.birthday != oldBirthday { try context.remindFriends(of: member.id, birthday: member.birthday) }
        try context.replacePictures(
            [oldPhoto].compactMap { $0 }, with: [member.photo].compactMap { $0 }, of: nil, "photo")
        try context.db.save(member)
        return member
    }
}

extension ChangePhone: Command {
    func run(in context: WriteContext) throws -> Member {
        var member = try context.member(context.member().id)
        try context.db.deleteAppCode(of: member.id)
        member.phone = try phone?.oneLine.nonEmpty.map(Input.phone)
        try context.db.save(member)
        return member
    }
}

extension GetProfile: Query {
    func run(in context: ReadContext) throws -> Profile {
        guard let member = try context.member(username: username), !member.isSuspended || context.actor.isStaff else {
            throw Problem.notFound
        }
        let birthday = member.birthday.map { Birthday(month: $0.parts.month, day: $0.parts.day) }
        let started = try context.latestPots(of: member.id, onlyOpen: false).map {
            Activity(
                kind: .started,
                pot: PotLabel(id: $0.id, title: $0.title, recipient: $0.surpriseFor?.name ?? member.name),
                at: $0.createdAt)
        }
        let activity = (try started + context.latestOpenGifts(of: member.id)).sorted { $0.at > $1.at }
        return Profile(
            id: member.id, username: member.username, name: member.name, photo: member.photo, bio: member.bio,
            birthday: context.actor.role == nil ? nil : birthday, karma: member.karma, createdAt: member.createdAt,
            activePots: try context.latestPots(of: member.id, onlyOpen: true), activity: Array(activity.prefix(10)),
            relation: try context.actor.id.flatMap {
                $0 == member.id ? nil : try context.db.relation(of: $0, to: member.id)
            })
    }
}

extension SearchPeople: Query {
    func run(in context: ReadContext) throws -> Page<Person> {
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
