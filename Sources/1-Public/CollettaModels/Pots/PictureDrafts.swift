import CollettaAPI
import Foundation
import Observation

/// The pictures of something that is being written.
@MainActor @Observable public final class PictureDrafts {
    public internal(set) var ids: [ID<Picture>] = []

    private let action: Action

    init(action: Action) {
        self.action = action
    }

    public var hasRoom: Bool { ids.count < 6 }

    public func add(_ file: Data) async {
        if hasRoom, let picture = await action.send(UploadPicture(file: file)) { ids.append(picture.id) }
    }

    public func remove(_ id: ID<Picture>) { ids.removeAll { $0 == id } }
}
