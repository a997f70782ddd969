import SwiftUI

/// A story or an update. SwiftUI reads the bold, italics and links of its Markdown, and leaves the rest as typed.
struct StoryText: View {
    let text: String
    let isPlain: Bool?

    var body: some View {
        (isPlain == true ? Text(verbatim: text) : Text(LocalizedStringKey(text))).textSelection(.enabled)
    }
}
