/// Merchant category codes of ISO 18245: one such as `5411`, a range such as `3000-3299`, or a name such as `gambling`.
public struct MerchantCategory: TextValue {
    public enum Name: String, Choice {
        case groceries, restaurants, alcohol, fuel, transport, lodging, health, clothing, electronics, sport,
            entertainment, gambling, cash

        var codes: [ClosedRange<Int>] {
            switch self {
            case .groceries: [5411...5411, 5422...5422, 5441...5441, 5451...5451, 5462...5462, 5499...5499]
            case .restaurants: [5811...5812, 5814...5814]
            case .alcohol: [5813...5813, 5921...5921, 5993...5993]
            case .fuel: [5541...5542, 5552...5552, 5983...5983]
            case .transport:
                [3000...3499, 4011...4131, 4411...4411, 4511...4511, 4722...4722, 4784...4789, 7512...7523]
            case .lodging: [3500...3999, 7011...7033]
            case .health: [5912...5912, 8011...8099]
            case .clothing: [5611...5699]
            case .electronics: [5045...5045, 5722...5734]
            case .sport: [5940...5941, 7941...7941, 7992...7992, 7997...7997]
            case .entertainment:
                [5815...5818, 7829...7929, 7932...7933, 7991...7991, 7993...7994, 7996...7996, 7998...7999]
            case .gambling: [7800...7802, 7995...7995, 9406...9406]
            case .cash: [4829...4829, 6010...6011, 6050...6051, 6540...6540]
            }
        }
    }

    public let description: String
    public let codes: [ClosedRange<Int>]

    public init(_ name: Name) {
        description = name.rawValue
        codes = name.codes
    }

    public init?(_ text: String) {
        if let name = Name(rawValue: text) {
            description = text
            codes = name.codes
            return
        }
        let ends = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false).map {
            $0.count == 4 ? Int(digits: $0) : nil
        }
        guard ends.count <= 2, let first = ends.first ?? nil, let last = ends.last ?? nil, first <= last else {
            return nil
        }
        description = text
        codes = [first...last]
    }

    public var name: Name? { Name(rawValue: description) }

    public func contains(_ code: Int) -> Bool { codes.contains { $0.contains(code) } }

    public static var expectation: Message { "Expected a category such as 5411, 3000-3299 or gambling." }
    public static var example: MerchantCategory { MerchantCategory(.groceries) }
}
