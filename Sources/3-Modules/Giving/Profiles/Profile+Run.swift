import CollettaAPI
import Foundation
import Identity
import Kernel

extension GetProfile: Query {
    package func run(in context: ReadContext) throws -> Profile {
        guard let member = try context.members.find(username: username), !member.isSuspended || context.actor.isStaff
        else {
            throw Problem.notFound
        }
        let birthday = member.birthday.map { Birthday(month: $0.parts.month, day: $0.parts.day) }
        let started = try context.pots.latest(of: member.id, onlyOpen: false).map {
            Activity(
                kind: .started,
                pot: PotLabel(id: $0.id, title: $0.title, recipient: $0.surpriseFor?.name ?? member.name),
                at: $0.createdAt)
        }
        let activity = (try started + context.gifts.latestOpen(of: member.id)).sorted { $0.at > $1.at }
        return Profile(
            id: member.id, username: member.username, name: member.name, photo: member.photo, bio: member.bio,
            birthday: context.actor.role == nil ? nil : birthday,
            karma: context.installation.turnedOff.contains(.karma) ? 0 : member.karma, createdAt: member.createdAt,
            activePots: try context.pots.latest(of: member.id, onlyOpen: true), activity: Array(activity.prefix(10)),
            relation: try context.actor.id.flatMap {
                $0 == member.id ? nil : try context.db.relation(of: $0, to: member.id)
            })
    }
}
