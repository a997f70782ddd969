extension View {
    nonisolated public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
    nonisolated public func accessibilityHidden(_ hidden: Bool) -> some View { self }
    nonisolated public func accessibilityLabel(_ label: some StringProtocol) -> some View { self }
    nonisolated public func accessibilityLabel(_ label: Text) -> some View { self }
    nonisolated public func accessibilityValue(_ value: some StringProtocol) -> some View { self }
    nonisolated public func allowsHitTesting(_ enabled: Bool) -> some View { self }
    nonisolated public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }
    nonisolated public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode) -> some View { self }
    nonisolated public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
    nonisolated public func background(_ style: some ShapeStyle) -> some View { self }
    nonisolated public func buttonStyle(_ style: PrimitiveButtonStyle) -> some View { self }
    nonisolated public func clipped() -> some View { self }
    nonisolated public func clipShape(_ shape: some Shape) -> some View { self }
    nonisolated public func confirmationDialog<Content: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> Content
    ) -> some View { self }
    nonisolated public func contextMenu<Content: View>(@ViewBuilder menuItems: () -> Content) -> some View { self }
    nonisolated public func controlSize(_ size: ControlSize) -> some View { self }
    nonisolated public func disabled(_ disabled: Bool) -> some View { self }
    nonisolated public func environment<Value>(_ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
        -> some View
    { self }
    nonisolated public func font(_ font: Font?) -> some View { self }
    nonisolated public func foregroundStyle(_ style: some ShapeStyle) -> some View { self }
    nonisolated public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    { self }
    nonisolated public func frame(maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    { self }
    nonisolated public func id(_ id: some Hashable) -> some View { self }
    nonisolated public func ignoresSafeArea() -> some View { self }
    nonisolated public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }
    nonisolated public func keyboardType(_ type: UIKeyboardType) -> some View { self }
    nonisolated public func lineLimit(_ number: Int?) -> some View { self }
    nonisolated public func lineLimit(_ limit: ClosedRange<Int>) -> some View { self }
    nonisolated public func listRowBackground<Content: View>(_ view: Content?) -> some View { self }
    nonisolated public func listRowInsets(_ insets: EdgeInsets?) -> some View { self }
    nonisolated public func monospacedDigit() -> some View { self }
    nonisolated public func multilineTextAlignment(_ alignment: TextAlignment) -> some View { self }
    nonisolated public func navigationBarTitleDisplayMode(_ mode: NavigationBarTitleDisplayMode) -> some View { self }
    nonisolated public func navigationDestination<Value: Hashable, Content: View>(
        for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> Content
    ) -> some View { self }
    nonisolated public func navigationTitle(_ title: some StringProtocol) -> some View { self }
    nonisolated public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View { self }
    nonisolated public func onAppear(perform action: (() -> Void)? = nil) -> some View { self }
    nonisolated public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void)
        -> some View
    { self }
    nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
    nonisolated public func opacity(_ opacity: Double) -> some View { self }
    nonisolated public func overlay<Content: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Content)
        -> some View
    { self }
    nonisolated public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View { self }
    nonisolated public func padding(_ length: CGFloat) -> some View { self }
    nonisolated public func pickerStyle(_ style: PickerStyle) -> some View { self }
    nonisolated public func refreshable(action: @escaping @Sendable () async -> Void) -> some View { self }
    nonisolated public func safeAreaInset<Content: View>(
        edge: VerticalEdge, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) -> some View { self }
    nonisolated public func scaledToFill() -> some View { self }
    nonisolated public func scaledToFit() -> some View { self }
    nonisolated public func scrollContentBackground(_ visibility: Visibility) -> some View { self }
    nonisolated public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
    nonisolated public func searchable(text: Binding<String>, prompt: some StringProtocol) -> some View { self }
    nonisolated public func sheet<Content: View>(
        isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
    ) -> some View { self }
    nonisolated public func swipeActions<Content: View>(
        allowsFullSwipe: Bool = true, @ViewBuilder content: () -> Content
    ) -> some View { self }
    nonisolated public func tabItem<Content: View>(@ViewBuilder _ label: () -> Content) -> some View { self }
    nonisolated public func tabViewStyle(_ style: TabViewStyle) -> some View { self }
    nonisolated public func tag(_ tag: some Hashable) -> some View { self }
    nonisolated public func task(@_inheritActorContext _ action: @escaping @Sendable () async -> Void) -> some View {
        self
    }
    nonisolated public func task(
        id value: some Equatable, @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View { self }
    nonisolated public func textContentType(_ type: UITextContentType?) -> some View { self }
    nonisolated public func textInputAutocapitalization(_ capitalization: TextInputAutocapitalization?) -> some View {
        self
    }
    nonisolated public func textSelection(_ selectability: TextSelectability) -> some View { self }
    nonisolated public func tint(_ tint: Color?) -> some View { self }
    nonisolated public func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content) -> some View
    { self }
    nonisolated public func zIndex(_ value: Double) -> some View { self }
}
