import CollettaAPI
import Foundation
import Networking

extension HTTPResponse {
    package init(_ download: Download) {
        self.init(contentType: download.contentType, body: download.content)
        file = download.file
    }
}
