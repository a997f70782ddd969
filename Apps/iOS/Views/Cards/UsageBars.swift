import CollettaModels
import SwiftUI

struct UsageBars: View {
    let bars: [UsageBar]

    var body: some View {
        ForEach(Array(bars.enumerated()), id: \.offset) { row($0.element) }
    }

    private func row(_ bar: UsageBar) -> some View {
        VStack(alignment: .leading) {
            LabeledContent(bar.label, value: bar.figure)
            ProgressView(value: bar.used).accessibilityHidden(true)
            if !bar.details.isEmpty { Text(bar.details).aside() }
        }
        .accessibilityElement(children: .combine)
    }
}
