import Foundation

/// An uploaded picture. It is dropped after a day unless a pot or a profile uses it.
public struct Picture: Codable, Sendable {
    public enum Size: String, Choice {
        /// Within 640 pixels.
        case small
        /// Within 1,600 pixels.
        case large
    }

    /// The id of the picture.
    public var id: ID<Picture>

    public init(id: ID<Picture>) {
        self.id = id
    }
}

public struct UploadPicture: UploadOperation {
    public typealias Output = Picture
    package static let operationName = "UploadPicture"
    public static let route = Route(
        .post, "/v1/pictures", .member, "Upload a JPEG, PNG, WebP or HEIC picture", problems: [.unreadableFile],
        traits: .guarded)
    public static let maximumFileBytes = 20 << 20

    public var file: Data

    public init(file: Data) {
        self.file = file
    }
}

public struct GetPicture: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetPicture"
    public static let route = Route(.get, "/v1/pictures/{id}", .anyone, "Download a picture as JPEG")

    /// The id of the picture.
    public var id: ID<Picture>
    /// Which copy to get: `large` unless given.
    public var size: Picture.Size?

    public init(id: ID<Picture>, size: Picture.Size? = nil) {
        self.id = id
        self.size = size
    }
}
