import CollettaAPI
import Foundation

/// A value that writes its own JSON. Only the busiest replies do: `Codable` takes half the time of a page of pots.
///
/// A test holds each against its `Codable` form, with every field filled in.
protocol DirectJSON {
    func write(to json: inout JSONBuffer)
}

extension JSON {
    /// The same as `data(encoding:)`, and faster for the busiest replies.
    package static func reply(_ value: some Encodable) throws -> Data {
        guard let direct = value as? any DirectJSON else { return try data(encoding: value) }
        var json = JSONBuffer()
        direct.write(to: &json)
        return json.data
    }
}

extension Page: DirectJSON where Item: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("items", items)
            json.member("next", next)
            if next == nil { json.append(raw: #","next":null"#) }
        }
    }
}

// The build writes these from the models' own declarations, so a new field needs nothing here.
extension Pot: DirectJSON {}
extension Gift: DirectJSON {}
extension CardCheckout: DirectJSON {}
extension BitcoinPayment: DirectJSON {}
extension BankTransfer: DirectJSON {}
extension PotLabel: DirectJSON {}
extension Reservation: DirectJSON {}
extension WishListLabel: DirectJSON {}
extension OrganisationLabel: DirectJSON {}
extension Person: DirectJSON {}
extension Money: DirectJSON {}

extension Array: DirectJSON where Element: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.append(raw: "[")
        for index in indices {
            json.separate()
            self[index].write(to: &json)
        }
        json.append(raw: "]")
    }
}

extension ID: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(description) }
}

extension String: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension Int: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension Bool: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension JSONBuffer {
    @inline(__always) mutating func object(_ members: (inout JSONBuffer) -> Void) {
        append(raw: "{")
        members(&self)
        append(raw: "}")
    }

    /// One that is nil is left out.
    @inline(__always) mutating func member(_ name: StaticString, _ value: (some DirectJSON)?) {
        guard let value else { return }
        start(name)
        value.write(to: &self)
    }

    @inline(__always) mutating func member(_ name: StaticString, _ value: (some Choice)?) {
        member(name, value?.rawValue)
    }

    @inline(__always) mutating func member(_ name: StaticString, _ value: Timestamp?) {
        member(name, value?.description)
    }

    @inline(__always) mutating func member(_ name: StaticString, _ value: Day?) {
        member(name, value?.description)
    }

    @inline(__always) mutating func member(_ name: StaticString, _ value: Currency) {
        member(name, value.description)
    }

    @inline(__always) private mutating func start(_ name: StaticString) {
        separate()
        append(raw: "\"")
        append(raw: name)
        append(raw: "\":")
    }
}
