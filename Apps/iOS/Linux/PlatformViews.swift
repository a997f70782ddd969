import CollettaAPI
import CollettaModels
import SwiftUI

// What the views use from the Platform folder, whose frameworks have no stand-in.

@MainActor enum Images {
    static func decoded(_ file: Data) -> Image? { nil }
    static func qrCode(_ text: String) -> Image? { nil }
}

struct PhotoButton: PrimitiveView {
    let title: String
    let take: @MainActor (Data) async -> Void
}

struct DocumentButton: PrimitiveView {
    let title: String
    let take: @MainActor (Data) async -> Void
}

struct ApplePayButton: PrimitiveView {
    let work: Work
}

struct TrendChart: PrimitiveView {
    let history: [PotStatistics.DailyTotal]
    let t: Words
}
