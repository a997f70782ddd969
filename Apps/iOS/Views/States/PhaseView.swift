import CollettaModels
import SwiftUI

/// What an empty list says, and the next step that it offers.
struct Hint {
    var title: String
    var symbol: String
    var advice: String?
    var next: (title: String, place: Place)?
}

/// Shows its content once that is loaded, and until then why not.
struct PhaseView<Content: View>: View {
    private let phase: Phase
    private let empty: Hint?
    private let retry: Work
    private let content: () -> Content

    init(_ phase: Phase, empty: Hint? = nil, retry: @escaping Work, @ViewBuilder content: @escaping () -> Content) {
        self.phase = phase
        self.empty = empty
        self.retry = retry
        self.content = content
    }

    var body: some View {
        switch phase {
        case .loading: ProgressView().padding().frame(maxWidth: .infinity)
        case .empty: if let empty { HintView(hint: empty) }
        case .failed(let failure): FailureView(failure: failure, retry: retry)
        case .loaded: content()
        }
    }
}

/// A refresh that fails is noted above what was shown before.
struct ResourceView<Value, Content: View>: View {
    private let resource: Resource<Value>
    private let empty: Hint?
    private let retry: Work
    private let content: (Value) -> Content

    init(
        _ resource: Resource<Value>, empty: Hint? = nil, retry: Work? = nil,
        @ViewBuilder content: @escaping (Value) -> Content
    ) {
        self.resource = resource
        self.empty = empty
        self.retry = retry ?? { await resource.load() }
        self.content = content
    }

    var body: some View {
        if resource.value != nil, let failure = resource.failure { Note(failure.message, tone: .warning) }
        PhaseView(resource.phase, empty: empty, retry: retry) {
            if let value = resource.value { content(value) }
        }
    }
}

struct HintView: View {
    let hint: Hint

    @Environment(AppModel.self) private var app

    var body: some View {
        ContentUnavailableView {
            Label(hint.title, systemImage: hint.symbol)
        } description: {
            if let advice = hint.advice { Text(advice) }
        } actions: {
            if let next = hint.next { Button(next.title) { app.show(next.place) }.buttonStyle(.bordered) }
        }
    }
}
