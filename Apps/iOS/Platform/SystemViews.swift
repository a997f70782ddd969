import Charts
import CollettaAPI
import CollettaModels
import PassKit
import PhotosUI
import SwiftUI
import UniformTypeIdentifiers

struct PhotoButton: View {
    let title: String
    let take: @MainActor (Data) async -> Void

    @State private var choice: PhotosPickerItem?

    var body: some View {
        PhotosPicker(title, selection: $choice, matching: .images)
            .onChange(of: choice) {
                guard let chosen = choice else { return }
                choice = nil
                Task {
                    if let file = try? await chosen.loadTransferable(type: Data.self) { await take(file) }
                }
            }
    }
}

struct DocumentButton: View {
    let title: String
    let take: @MainActor (Data) async -> Void

    @State private var isChoosing = false

    var body: some View {
        Button(title) { isChoosing = true }
            .fileImporter(isPresented: $isChoosing, allowedContentTypes: [.pdf, .image]) { result in
                guard let link = try? result.get(), link.startAccessingSecurityScopedResource() else { return }
                defer { link.stopAccessingSecurityScopedResource() }
                if let file = try? Data(contentsOf: link) { Task { await take(file) } }
            }
    }
}

struct ApplePayButton: View {
    let work: Work

    var body: some View {
        PayWithApplePayButton(.contribute, action: { Task { await work() } }).frame(height: 50)
    }
}

struct TrendChart: View {
    let history: [PotStatistics.DailyTotal]
    let t: Words

    var body: some View {
        Chart(history, id: \.day) { total in
            LineMark(
                x: .value(t("Date"), total.day.start(in: .current).date),
                y: .value(t("Raised"), total.raised.minor)
            )
            .accessibilityLabel(t.day(total.day))
            .accessibilityValue(t.money(total.raised))
        }
        .chartYAxis(.hidden)
        .frame(height: 140)
    }
}
