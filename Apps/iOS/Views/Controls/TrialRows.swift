import CollettaAPI
import CollettaModels
import SwiftUI

/// What the controls that were last tried would have declined.
struct TrialRows: View {
    let editor: LayerEditor

    var body: some View {
        if let summary = editor.trialSummary { Note(summary) }
        ForEach(editor.trial?.examples ?? [], id: \.id) { CardPaymentLink(payment: $0) }
    }
}
