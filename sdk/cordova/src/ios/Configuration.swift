import CollettaKit
import Foundation

/// The settings as www/client.js sends them.
struct Configuration: Decodable {
    let url: URL
    let dom: String
    let app: String
    let language: String?
    let retries: UInt8
    let retryDelaySeconds: Double
    let timeoutSeconds: Double

    var settings: Colletta.Settings {
        var settings = Colletta.Settings()
        settings.dom = dom
        settings.app = app
        settings.retryPauses = (0..<retries).map(pause(beforeRetry:))
        settings.timeoutSeconds = timeoutSeconds
        if let language { settings.language = language }
        return settings
    }

    /// It doubles up to ten seconds, as in the JavaScript SDK.
    private func pause(beforeRetry retry: UInt8) -> Duration {
        let seconds = max(retryDelaySeconds, 0) * pow(2, Double(retry))
        return .seconds(min(seconds, 10))
    }
}
