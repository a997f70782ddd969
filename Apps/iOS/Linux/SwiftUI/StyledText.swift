import Foundation

public struct LocalizedStringKey {
    public init(_ value: String) {}
}

extension Text {
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        self.init(verbatim: "")
    }
}
