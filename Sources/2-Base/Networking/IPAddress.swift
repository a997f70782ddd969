import Foundation

/// An IPv4 or IPv6 address. One of IPv4 that is written as IPv6 counts as IPv4.
package struct IPAddress: Sendable, Hashable, CustomStringConvertible {
    /// 4 or 16 of them.
    package let bytes: [UInt8]

    package init?(_ text: String) {
        // C would stop reading at a NUL.
        guard !text.utf8.contains(0) else { return nil }
        var buffer = [UInt8](repeating: 0, count: 16)
        if inet_pton(AF_INET, text, &buffer) == 1 {
            self.init(bytes: Array(buffer.prefix(4)))
        } else if inet_pton(AF_INET6, text, &buffer) == 1 {
            self.init(bytes: buffer)
        } else {
            return nil
        }
    }

    init?(_ address: UnsafePointer<sockaddr>) {
        switch Int32(address.pointee.sa_family) {
        case AF_INET: self.init(bytes: Array(UnsafeRawBufferPointer(start: UnsafeRawPointer(address) + 4, count: 4)))
        case AF_INET6: self.init(bytes: Array(UnsafeRawBufferPointer(start: UnsafeRawPointer(address) + 8, count: 16)))
        default: return nil
        }
    }

    private init(bytes: [UInt8]) {
        let isMapped = bytes.starts(with: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255])
        self.bytes = isMapped ? Array(bytes.suffix(4)) : bytes
    }

    package var description: String {
        if bytes.count == 4 { return bytes.map { String($0) }.joined(separator: ".") }
        var text = [CChar](repeating: 0, count: 46)
        inet_ntop(AF_INET6, bytes, &text, 46)
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }
}

/// An address, or a range of them such as `10.0.0.0/8`.
package struct IPRange: Sendable {
    private let start: IPAddress
    private let bits: Int

    package init?(_ text: String) {
        let pieces = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
        guard let start = IPAddress(String(pieces[0])),
            let bits = pieces.count == 1 ? start.bytes.count * 8 : Int(pieces[1]),
            (0...start.bytes.count * 8).contains(bits)
        else { return nil }
        self.start = start
        self.bits = bits
    }

    package func contains(_ address: IPAddress) -> Bool {
        address.bytes.count == start.bytes.count
            && (0..<bits).allSatisfy { (address.bytes[$0 / 8] ^ start.bytes[$0 / 8]) & (0x80 >> ($0 % 8)) == 0 }
    }
}
