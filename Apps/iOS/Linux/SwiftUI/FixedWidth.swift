extension View {
    nonisolated public func monospaced(_ isActive: Bool = true) -> some View { self }
}
