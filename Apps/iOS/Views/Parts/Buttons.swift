import CollettaModels
import SwiftUI

typealias Work = @MainActor () async -> Void

/// Its work outlasts the screen, so that leaving does not cut a payment short.
struct AsyncButton: View {
    private let title: String
    private let work: Work

    init(_ title: String, work: @escaping Work) {
        self.title = title
        self.work = work
    }

    var body: some View {
        Button(title) { Task { await work() } }
    }
}

struct PrimaryButton: View {
    private let title: String
    private let isBusy: Bool
    private let work: Work

    init(_ title: String, isBusy: Bool = false, work: @escaping Work) {
        self.title = title
        self.isBusy = isBusy
        self.work = work
    }

    var body: some View {
        Button {
            Task { await work() }
        } label: {
            HStack {
                if isBusy { ProgressView() }
                Text(title).font(.headline).foregroundStyle(isBusy ? Color.secondary : Palette.onAccent)
            }
            .frame(maxWidth: .infinity)
        }
        .buttonStyle(.borderedProminent)
        .controlSize(.large)
        .disabled(isBusy)
    }
}

/// Asks before it acts.
struct RiskyButton: View {
    private let title: String
    private let warning: String
    private let work: Work
    @State private var isAsking = false

    init(_ title: String, warning: String, work: @escaping Work) {
        self.title = title
        self.warning = warning
        self.work = work
    }

    var body: some View {
        Button(title, role: .destructive) { isAsking = true }
            .confirmationDialog(warning, isPresented: $isAsking, titleVisibility: .visible) {
                Button(title, role: .destructive) { Task { await work() } }
            }
    }
}

struct PlaceLink: View {
    private let title: String
    private let symbol: String
    private let place: Place

    init(_ title: String, symbol: String, to place: Place) {
        self.title = title
        self.symbol = symbol
        self.place = place
    }

    var body: some View {
        NavigationLink(value: place) { Label(title, systemImage: symbol) }
    }
}
