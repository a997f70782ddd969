import CollettaAPI
import Foundation

/// An address that is safe to follow.
package struct Link: Sendable, Equatable, CustomStringConvertible {
    package let description: String

    package static let home = Link(trusted: "/")

    /// Returns nil for anything that a browser could read as another site or as a script.
    package init?(local text: String) {
        let bytes = text.utf8
        guard bytes.first == UInt8(ascii: "/"), bytes.dropFirst().first != UInt8(ascii: "/"),
            bytes.allSatisfy({ $0 > 0x20 && $0 < 0x7f && $0 != UInt8(ascii: "\\") })
        else { return nil }
        description = text
    }

    /// Returns nil for anything but `http` and `https`.
    package init?(external text: String) {
        guard text.lowercased().hasPrefix("https://") || text.lowercased().hasPrefix("http://") else { return nil }
        description = text
    }

    /// The same place in the phone app.
    package init(app place: Link) {
        description = "colletta:/" + place.description
    }

    /// Returns nil for anything but a request for a payment in bitcoin.
    package init?(bitcoin text: String) {
        guard text.hasPrefix("bitcoin:") else { return nil }
        description = text
    }

    package init(mailTo address: String) {
        description = "mailto:" + address.escapedForLink(keeping: "@+")
    }

    package init(phone number: String) {
        description = "tel:" + number.filter { $0 == "+" || $0.isASCII && $0.isNumber }
    }

    /// The picture itself, for a link that saves it.
    package init(png: Data) {
        description = "data:image/png;base64," + png.base64EncodedString()
    }

    private init(trusted text: String) {
        description = text
    }
}

extension Link {
    /// For where a page's address is declared, and nowhere else. A value that does not belong in a path gives the home page.
    package init(path: String) {
        self = Link(local: path) ?? .home
    }

    /// Values that are nil are left out of the query.
    package func with(_ query: KeyValuePairs<String, String?>) -> Link {
        query.reduce(self) { link, pair in
            guard let value = pair.value?.escapedForLink() else { return link }
            let separator = link.description.utf8.contains(UInt8(ascii: "?")) ? "&" : "?"
            return Link(trusted: link.description + separator + pair.key + "=" + value)
        }
    }
}

extension String {
    /// Foundation's percent-encoding would take a fortieth of a campaign's page.
    fileprivate func escapedForLink(keeping more: String = "") -> String {
        let digits = Array("0123456789ABCDEF".utf8)
        var escaped: [UInt8] = []
        escaped.reserveCapacity(utf8.count + 16)
        for byte in utf8 {
            if byte.isUnreserved || more.utf8.contains(byte) {
                escaped.append(byte)
            } else {
                escaped += [UInt8(ascii: "%"), digits[Int(byte >> 4)], digits[Int(byte & 15)]]
            }
        }
        return String(decoding: escaped, as: UTF8.self)
    }
}

extension UInt8 {
    fileprivate var isUnreserved: Bool {
        switch Unicode.Scalar(self) {
        case "a"..."z", "A"..."Z", "0"..."9", "-", "_", ".", "~": true
        default: false
        }
    }
}

/// In the address of a route, these stand for any value.
extension ID {
    package static var parameter: ID { parameter("id") }

    package static func parameter(_ name: String) -> ID { ID(.parameter(name)) }
}

extension String {
    package static func parameter(_ name: String) -> String { "{\(name)}" }
}
