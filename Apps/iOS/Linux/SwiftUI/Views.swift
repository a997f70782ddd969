public struct Text: PrimitiveView {
    public init(_ content: some StringProtocol) {}
    public init(verbatim content: String) {}
}

public struct Label<Title: View, Icon: View>: PrimitiveView {
    public init(_ title: some StringProtocol, systemImage name: String) where Title == Text, Icon == Image {}
}

public struct LabeledContent: PrimitiveView {
    public init(_ title: some StringProtocol, value: some StringProtocol) {}
}

public struct Spacer: PrimitiveView {
    public init(minLength: CGFloat? = nil) {}
}

public struct ProgressView: PrimitiveView {
    public init() {}
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0) {}
}

public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: PrimitiveView {
    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description,
        @ViewBuilder actions: () -> Actions
    ) {}
}

public struct Group<Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) {}
}

public struct HStack<Content: View>: PrimitiveView {
    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {}
}

public struct VStack<Content: View>: PrimitiveView {
    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {}
}

public struct ZStack<Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) {}
}

public struct LazyVStack<Content: View>: PrimitiveView {
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {}
}

public struct LazyVGrid<Content: View>: PrimitiveView {
    public init(columns: [GridItem], spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {}
}

public struct ScrollView<Content: View>: PrimitiveView {
    public init(_ axes: Axis.Set = .vertical, @ViewBuilder content: () -> Content) {}
}

public struct Form<Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) {}
}

public struct List<Selection: Hashable, Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) where Selection == Never {}
    public init(selection: Binding<Selection?>?, @ViewBuilder content: () -> Content) {}
}

public struct Section<Parent: View, Content: View, Footer: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {}
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {}
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {}
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: PrimitiveView {
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {}
    public init(
        _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Data.Element>) -> Content
    ) where Data: MutableCollection {}
}

public struct Button<Label: View>: PrimitiveView {
    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {}
    public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) where Label == Text {}
    public init(_ title: some StringProtocol, role: ButtonRole?, action: @escaping @MainActor () -> Void)
    where Label == Text {}
    public init(_ title: some StringProtocol, systemImage: String, action: @escaping @MainActor () -> Void)
    where Label == SwiftUI.Label<Text, Image> {}
}

public struct Menu<Label: View, Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content)
    where Label == SwiftUI.Label<Text, Image> {}
}

public struct Link: PrimitiveView {
    public init(_ title: some StringProtocol, destination: URL) {}
}

public struct ShareLink: PrimitiveView {
    public init(_ title: some StringProtocol, item: URL) {}
    public init<Picture>(_ title: some StringProtocol, item: some Transferable, preview: SharePreview<Picture>) {}
}

public struct TextField: PrimitiveView {
    public init(_ title: some StringProtocol, text: Binding<String>) {}
    public init(_ title: some StringProtocol, text: Binding<String>, axis: Axis) {}
}

public struct SecureField: PrimitiveView {
    public init(_ title: some StringProtocol, text: Binding<String>) {}
}

public struct Toggle<Label: View>: PrimitiveView {
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) where Label == Text {}
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {}
}

public struct Picker<Selection: Hashable, Content: View>: PrimitiveView {
    public init(_ title: some StringProtocol, selection: Binding<Selection>, @ViewBuilder content: () -> Content) {}
}

public struct DatePicker: PrimitiveView {
    public init(_ title: some StringProtocol, selection: Binding<Date>, displayedComponents: DatePickerComponents) {}
}

public struct TabView<Selection: Hashable, Content: View>: PrimitiveView {
    public init(@ViewBuilder content: () -> Content) where Selection == Int {}
    public init(selection: Binding<Selection>?, @ViewBuilder content: () -> Content) {}
}

public struct NavigationStack<Root: View>: PrimitiveView {
    public init(@ViewBuilder root: () -> Root) {}
    public init<Element: Hashable>(path: Binding<[Element]>, @ViewBuilder root: () -> Root) {}
}

public struct NavigationSplitView<Sidebar: View, Detail: View>: PrimitiveView {
    public init(@ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail) {}
}

public struct NavigationLink<Label: View>: PrimitiveView {
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) {}
}

public struct ToolbarItem<Content: View>: ToolbarContent {
    public init(placement: ToolbarItemPlacement, @ViewBuilder content: () -> Content) {}
}

public struct Color: ShapeStyle {
    public init(_ name: String) {}
    public static let clear = Color("")
    public static let gray = Color("")
    public static let primary = Color("")
    public static let red = Color("")
    public static let secondary = Color("")
    public static let white = Color("")
    public func opacity(_ opacity: Double) -> Color { self }
}

extension Color: PrimitiveView {}

public struct Image: PrimitiveView, Transferable {
    public enum Interpolation {
        case none
    }

    public init(systemName: String) {}
    public func resizable() -> Image { self }
    public func interpolation(_ interpolation: Interpolation) -> Image { self }
}

public protocol Shape: View {}

extension Shape {
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape { self }
}

public struct Circle: Shape, PrimitiveView {
    public init() {}
}

public struct RoundedRectangle: Shape, PrimitiveView {
    public init(cornerRadius: CGFloat) {}
}
