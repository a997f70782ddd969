extension JSON {
    /// A list's items, or else this one value: JSON-LD and tokens allow either.
    package var items: [JSON] {
        if case .array(let items) = self { items } else { [self] }
    }

    /// A string, or a number as it was spelt.
    package var text: String? {
        switch self {
        case .string(let text), .number(let text): text
        default: nil
        }
    }
}
