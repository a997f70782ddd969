import CollettaAPI
import Foundation

/// The keys by which a guest comes back to what they did. They are kept in the keychain.
@MainActor struct GuestKeyring<Subject> {
    struct Entry: Codable {
        var id: ID<Subject>
        var key: String
    }

    let platform: any Platform
    let name: SecretName

    /// The newest first.
    var entries: [Entry] {
        let stored = Data((platform.secret(name) ?? "[]").utf8)
        return (try? JSONDecoder().decode([Entry].self, from: stored)) ?? []
    }

    func key(to id: ID<Subject>) -> String? { entries.first { $0.id == id }?.key }

    func keep(_ key: String, to id: ID<Subject>) { store([Entry(id: id, key: key)] + entries.filter { $0.id != id }) }

    func forget(_ id: ID<Subject>) { store(entries.filter { $0.id != id }) }

    private func store(_ entries: [Entry]) {
        guard let encoded = try? JSONEncoder().encode(entries) else { return }
        platform.setSecret(name, to: String(decoding: encoded, as: UTF8.self))
    }
}

extension AppModel {
    var guestGifts: GuestKeyring<Gift> { GuestKeyring(platform: platform, name: .guestGifts) }
    var guestReservations: GuestKeyring<Pot> { GuestKeyring(platform: platform, name: .reservations) }
}
