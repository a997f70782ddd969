import CollettaModels
import SwiftUI

struct RemarkRows: View {
    let remarks: [Remark]

    var body: some View {
        ForEach(remarks, id: \.self) { Note($0.text, tone: tone(of: $0)) }
    }

    private func tone(of remark: Remark) -> Note.Tone {
        switch remark.tone {
        case .plain: .plain
        case .good: .good
        case .warning: .warning
        case .danger: .danger
        }
    }
}
