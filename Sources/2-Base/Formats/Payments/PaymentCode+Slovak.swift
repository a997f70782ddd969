import CLZMA
import CollettaAPI
import Foundation

extension PaymentCode {
    /// PAY by square, with the header of version 1.0.0, which every Slovak banking app knows.
    var payBySquare: String? {
        let payment = ["", "1", "1", amount ?? "", currency.description, "", String(reference.number), "", "", "", ""]
        let payee = ["1", account.description, bic ?? "", "0", "0", holder.inASCII.oneLine.cut(toScalars: 70), "", ""]
        let fields = Array((payment + payee).joined(separator: "\t").utf8)
        let checked = Self.littleEndian(Int(lzma_crc32(fields, fields.count, 0)), bytes: 4) + fields
        return Self.compressed(checked).map {
            Self.base32Hex([0, 0] + Self.littleEndian(checked.count, bytes: 2) + $0)
        }
    }

    private static func littleEndian(_ number: Int, bytes: Int) -> [UInt8] {
        (0..<bytes).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
    }

    /// Raw LZMA1. The preset has the standard's lc 3, lp 0 and pb 2.
    private static func compressed(_ bytes: [UInt8]) -> [UInt8]? {
        var options = lzma_options_lzma()
        guard lzma_lzma_preset(&options, 0) == 0 else { return nil }
        options.dict_size = 128 << 10

        var output = [UInt8](repeating: 0, count: 2 * bytes.count + 64)
        var count = 0
        let result = withUnsafeMutablePointer(to: &options) { options in
            let lzma1 = lzma_filter(id: 0x4000_0000_0000_0001, options: options)
            let end = lzma_filter(id: .max, options: nil)
            return lzma_raw_buffer_encode([lzma1, end], nil, bytes, bytes.count, &output, &count, output.count)
        }
        return result == LZMA_OK ? Array(output.prefix(count)) : nil
    }

    private static func base32Hex(_ bytes: [UInt8]) -> String {
        let digits = stride(from: 0, to: 8 * bytes.count, by: 5).map { bit in
            let pair = Int(bytes[bit / 8]) << 8 | Int(bit / 8 + 1 < bytes.count ? bytes[bit / 8 + 1] : 0)
            return String(pair >> (11 - bit % 8) & 31, radix: 32, uppercase: true)
        }
        return digits.joined()
    }
}
