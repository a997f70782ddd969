import CollettaAPI
import CollettaModels
import SwiftUI

struct Note: View {
    enum Tone {
        case plain, good, warning, danger
    }

    private let text: String
    private let tone: Tone

    init(_ text: String, tone: Tone = .plain) {
        self.text = text
        self.tone = tone
    }

    var body: some View {
        switch tone {
        case .plain: Label(text, systemImage: "info.circle").foregroundStyle(.secondary)
        case .good: Label(text, systemImage: "checkmark.circle").foregroundStyle(Palette.accent)
        case .warning: Label(text, systemImage: "exclamationmark.triangle").foregroundStyle(Palette.warning)
        case .danger: Label(text, systemImage: "exclamationmark.circle").foregroundStyle(Palette.danger)
        }
    }
}

struct SandboxNote: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        if app.installation?.isSandbox == true { Note(app.t("This is play money."), tone: .warning) }
    }
}

/// Labelled values, which are never cut short and can be copied.
struct Facts: View {
    let lines: [(label: String, value: String)]

    var body: some View {
        ForEach(Array(lines.enumerated()), id: \.offset) { line in
            VStack(alignment: .leading, spacing: 2) {
                Text(line.element.label).aside()
                Text(line.element.value).monospacedDigit().textSelection(.enabled)
            }
            .accessibilityElement(children: .combine)
        }
    }
}

/// At the largest text sizes, the amount moves under the words.
struct MoneyRow: View {
    let title: String
    let details: [String?]
    let amount: Money

    @Environment(AppModel.self) private var app
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        HStack(alignment: .firstTextBaseline) {
            VStack(alignment: .leading, spacing: 2) {
                Text(title)
                Text(details.compactMap { $0 }.joined(separator: " · ")).aside()
                if textSize.isAccessibilitySize { figure }
            }
            Spacer()
            if !textSize.isAccessibilitySize { figure }
        }
        .accessibilityElement(children: .combine)
    }

    private var figure: some View { Text(app.t.money(amount)).font(.headline).monospacedDigit() }
}

struct PersonLabel: View {
    let name: String
    let username: String
    let photo: ID<Picture>?

    var body: some View {
        HStack(spacing: 12) {
            Avatar(name: name, photo: photo)
            VStack(alignment: .leading) {
                Text(name).font(.headline)
                Text(verbatim: "@" + username).aside()
            }
        }
        .accessibilityElement(children: .combine)
    }
}

struct PersonLink: View {
    let person: Person

    var body: some View {
        NavigationLink(value: Place.giving(.profile(username: person.username))) {
            PersonLabel(name: person.name, username: person.username, photo: person.photo)
        }
    }
}
