// This module declares the part of SwiftUI, as of iOS 17, that the views use. Nothing in it runs. Keep each signature
// as Apple documents it: one that is more lenient hides an error that Xcode would find.

@_exported import Foundation
@_exported import Observation

@MainActor @preconcurrency public protocol View {
    associatedtype Body: View
    @ViewBuilder var body: Body { get }
}

/// Not Apple's. It saves writing a body for each view.
public protocol PrimitiveView: View {}

extension PrimitiveView {
    public var body: Never { fatalError() }
}

extension Never: PrimitiveView {
    public typealias Body = Never
}

extension Optional: View, PrimitiveView where Wrapped: View {}

public struct EmptyView: PrimitiveView {}
public struct TupleView<Content>: PrimitiveView {}
public struct ConditionalContent<First, Second>: PrimitiveView {}

@resultBuilder public struct ViewBuilder {
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
    public static func buildBlock() -> EmptyView { fatalError() }
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
    public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > { fatalError() }
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
    public static func buildEither<First: View, Second: View>(first: First) -> ConditionalContent<First, Second> {
        fatalError()
    }
    public static func buildEither<First: View, Second: View>(second: Second) -> ConditionalContent<First, Second> {
        fatalError()
    }
}

@MainActor @preconcurrency public protocol ToolbarContent {}

public struct TupleToolbarContent: ToolbarContent {}

@resultBuilder public struct ToolbarContentBuilder {
    public static func buildBlock<each Content: ToolbarContent>(_ content: repeat each Content) -> TupleToolbarContent {
        fatalError()
    }
}

@propertyWrapper public struct State<Value> {
    public init(wrappedValue: Value) {}
    public init(initialValue: Value) {}
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    public var projectedValue: Binding<Value> { fatalError() }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() {}
}

@propertyWrapper @dynamicMemberLookup public struct Binding<Value> {
    public init(
        @_inheritActorContext get: @escaping @isolated(any) @Sendable () -> Value,
        @_inheritActorContext set: @escaping @isolated(any) @Sendable (Value) -> Void
    ) {}
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    public var projectedValue: Binding<Value> { self }
    public subscript<Subject>(dynamicMember path: WritableKeyPath<Value, Subject>) -> Binding<Subject> { fatalError() }
}

@propertyWrapper @dynamicMemberLookup public struct Bindable<Value: AnyObject & Observable> {
    public var wrappedValue: Value
    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
    public var projectedValue: Bindable<Value> { self }
    public subscript<Subject>(dynamicMember path: ReferenceWritableKeyPath<Value, Subject>) -> Binding<Subject> {
        fatalError()
    }
}

@propertyWrapper public struct Environment<Value> {
    public init(_ path: KeyPath<EnvironmentValues, Value>) {}
    public init(_ type: Value.Type) where Value: AnyObject & Observable {}
    public var wrappedValue: Value { fatalError() }
}

public struct EnvironmentValues {
    public let accessibilityReduceMotion: Bool
    public let dismiss: DismissAction
    public var dynamicTypeSize: DynamicTypeSize
    public var horizontalSizeClass: UserInterfaceSizeClass?
    public var locale: Locale
    public var openURL: OpenURLAction
    public var scenePhase: ScenePhase
    public var verticalSizeClass: UserInterfaceSizeClass?
}

@MainActor public struct DismissAction {
    public func callAsFunction() {}
}

@MainActor public struct OpenURLAction {
    public func callAsFunction(_ url: URL) {}
}
