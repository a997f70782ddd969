import SwiftUI

/// A text field under its label, with what is wrong with it.
struct Field: View {
    enum Kind {
        case line, story, amount, email, phone, link, username, reference, password, newPassword, code, pin
    }

    private let label: String
    @Binding private var text: String
    private let kind: Kind
    private let error: String?

    init(_ label: String, _ text: Binding<String>, kind: Kind = .line, error: String?) {
        self.label = label
        _text = text
        self.kind = kind
        self.error = error
    }

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(label).aside().accessibilityHidden(true)
            input
                .keyboardType(keyboard)
                .textContentType(content)
                .textInputAutocapitalization(isProse ? .sentences : .never)
                .autocorrectionDisabled(!isProse)
                .accessibilityLabel(label)
            if let error { Note(error, tone: .danger) }
        }
    }

    @ViewBuilder private var input: some View {
        switch kind {
        case .password, .newPassword, .pin: SecureField("", text: $text)
        case .story: TextField("", text: $text, axis: .vertical).lineLimit(3...12)
        default: TextField("", text: $text)
        }
    }

    private var isProse: Bool { kind == .line || kind == .story }

    private var keyboard: UIKeyboardType {
        switch kind {
        case .amount: .decimalPad
        case .email: .emailAddress
        case .phone: .phonePad
        case .link: .URL
        case .code, .pin: .numberPad
        default: .default
        }
    }

    private var content: UITextContentType? {
        switch kind {
        // The e-mail address is what a password manager signs in with.
        case .email: .username
        case .phone: .telephoneNumber
        case .password: .password
        case .newPassword: .newPassword
        case .code: .oneTimeCode
        default: nil
        }
    }
}
