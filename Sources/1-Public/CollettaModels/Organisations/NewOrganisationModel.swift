import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class NewOrganisationModel {
    public var name = ""
    public var timeZone: String
    /// That of the installation's bank account, unless given.
    public var country: String?
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        timeZone = app.installation?.timeZone ?? "UTC"
    }

    public var timeZones: [String] { Set(TimeZone.knownTimeZoneIdentifiers + ["UTC", timeZone]).sorted() }

    public func create() async {
        guard let made = await action.send(CreateOrganisation(name: name, timeZone: timeZone, country: country)) else {
            return
        }
        app.leave(for: .spending(.organisation(made.id, .overview)))
    }
}
