import CollettaAPI
import Observation

/// A thank-you to all who gave.
@MainActor @Observable public final class ThanksModel {
    public var text: String
    public let pictures: PictureDrafts
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        let action = Action(app)
        self.action = action
        pictures = PictureDrafts(action: action)
        text = app.t("Thank you all so much!")
    }

    public func send() async {
        if await action.send(ThankGivers(id: id, text: text, pictures: pictures.ids)) != nil { app.leave() }
    }
}
