import CollettaAPI
import CollettaClient
import Foundation
import Observation

/// What Stripe must know before it makes the member a card.
@MainActor @Observable public final class CardholderModel {
    public var firstName = ""
    public var lastName = ""
    public var phone = ""
    public var address = AddressDraft()
    public var region = ""
    public var givesBirthday = false
    public var birthday = Date()
    public var acceptsTerms = false
    public let action: Action

    private let app: AppModel
    private let stored: Resource<Cardholder>

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        stored = Resource(app) { try await CardholderModel.read(app) }
    }

    public var phase: Phase { stored.phase }
    public var issuerNote: String? { stored.value?.issuerNote }
    public var terms: URL? { app.installation?.cardTermsLink.flatMap { URL(string: $0) } }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        guard stored.value == nil else { return }
        await stored.load()
        guard let details = stored.value else { return }
        firstName = details.firstName
        lastName = details.lastName
        phone = details.phone
        address = AddressDraft(details.address)
        region = details.region ?? ""
        givesBirthday = details.birthday != nil
        birthday = details.birthday?.start(in: .current).date ?? birthday
    }

    public func save() async {
        let details = SaveCardholder(
            firstName: firstName, lastName: lastName, phone: phone, address: address.address,
            region: region.oneLine.nonEmpty, birthday: givesBirthday ? Timestamp(birthday).day(in: .current) : nil,
            termsAccepted: acceptsTerms)
        if await action.send(details) != nil { app.leave() }
    }

    /// Until any are saved, those that the profile suggests.
    private static func read(_ app: AppModel) async throws -> Cardholder {
        do {
            return try await app.send(GetCardholder())
        } catch ClientError.refused(let problem) where problem.code == .notFound {
            let names = (app.me?.name ?? "").split(separator: " ").map(String.init)
            let country = try await app.send(ListCards(limit: 1)).items.first?.country
            return Cardholder(
                firstName: names.dropLast().joined(separator: " "), lastName: names.last ?? "",
                phone: app.me?.phone ?? "",
                address: PostalAddress(street: "", postalCode: "", town: "", country: country),
                birthday: app.me?.birthday)
        }
    }
}
