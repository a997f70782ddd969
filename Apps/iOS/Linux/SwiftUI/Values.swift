// Styles and option sets are plain enums here, which the views spell in the same way.

public enum AccessibilityChildBehavior: Sendable {
    case ignore, combine
}

public enum Alignment: Sendable {
    case center, leading, top
}

public enum Axis: Sendable {
    public enum Set: Sendable {
        case horizontal, vertical
    }

    case horizontal, vertical
}

public enum ButtonRole: Sendable {
    case destructive
}

public enum ContentMode: Sendable {
    case fit, fill
}

public enum ControlSize: Sendable {
    case large
}

public enum DatePickerComponents: Sendable {
    case date
}

public enum HorizontalAlignment: Sendable {
    case leading, center
}

public enum NavigationBarTitleDisplayMode: Sendable {
    case inline
}

public enum ScenePhase: Sendable {
    case active, inactive, background
}

public enum ScrollDismissesKeyboardMode: Sendable {
    case interactively
}

public enum TextAlignment: Sendable {
    case leading
}

public enum TextInputAutocapitalization: Sendable {
    case never, sentences
}

public enum ToolbarItemPlacement: Sendable {
    case topBarLeading, topBarTrailing
}

public enum UIKeyboardType: Sendable {
    case `default`, decimalPad, emailAddress, numberPad, phonePad
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
}

public enum UITextContentType: Sendable {
    case username, password, newPassword, oneTimeCode, telephoneNumber
}

public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

public enum VerticalAlignment: Sendable {
    case top, center, firstTextBaseline
}

public enum VerticalEdge: Sendable {
    case top, bottom
}

public enum Visibility: Sendable {
    case automatic, visible, hidden
}

public enum Edge {
    public enum Set: Sendable {
        case all, horizontal, vertical
    }
}

public struct EdgeInsets {
    public init() {}
}

public struct DynamicTypeSize {
    public let isAccessibilitySize: Bool
}

public struct Animation {
    public static func easeOut(duration: TimeInterval) -> Animation { Animation() }
    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0) -> Animation { Animation() }
}

public struct Font: Sendable {
    public enum TextStyle: Sendable {
        case largeTitle, title2, title3
    }

    public enum Design {
        case serif
    }

    public enum Weight {
        case semibold
    }

    public static let body = Font()
    public static let headline = Font()
    public static let subheadline = Font()
    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font { Font() }
    public static func system(size: CGFloat) -> Font { Font() }
}

public struct GridItem {
    public enum Size {
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {}
}

public enum AccessibilityNotification {
    public struct Announcement {
        public init(_ announcement: String) {}
        public func post() {}
    }
}

public protocol Transferable {}

extension URL: Transferable {}

public struct SharePreview<Picture: Transferable> {
    public init(_ title: some StringProtocol, image: Picture) {}
}

public protocol ShapeStyle: Sendable {}

public struct HierarchicalShapeStyle: ShapeStyle {}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var secondary: Self { Self() }
}

public enum PrimitiveButtonStyle: Sendable {
    case plain, borderless, bordered, borderedProminent
}

public enum PickerStyle: Sendable {
    case inline, segmented
}

public enum TabViewStyle: Sendable {
    case page
}

public enum TextSelectability: Sendable {
    case enabled
}
