import CFreeXL
import CollettaAPI
import Foundation

/// Reads Excel's binary format of 1995 to 2003, through FreeXL.
enum XLSReader {
    static func recognises(_ data: Data) -> Bool { data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) }

    static func read(_ data: Data) throws -> [Sheet] {
        var sheets = [Sheet]()
        var sheet = Sheet()
        var column = 0
        for item in try items(of: data).lazy.split(separator: 0) {
            let value = String(decoding: item.dropFirst(), as: UTF8.self)
            switch item.first {
            case UInt8(ascii: "n"):
                try sheet.put(number: Double(value) ?? .nan, inColumn: column)
                column += 1
            case UInt8(ascii: "t"):
                try sheet.put(value, inColumn: column)
                column += 1
            case UInt8(ascii: "r"):
                try sheet.endRow()
                column = 0
            default:
                guard sheets.count < Sheet.maximumSheets else { throw Sheet.tooMany }
                sheets.append(sheet)
                sheet = Sheet()
            }
        }
        return sheets
    }

    /// As `colletta_xls_convert` writes them.
    private static func items(of data: Data) throws -> Data {
        let input = FileHandle(fileDescriptor: colletta_memory_file(), closeOnDealloc: true)
        let output = FileHandle(fileDescriptor: colletta_memory_file(), closeOnDealloc: true)
        try input.write(contentsOf: data)
        let isConverted = withExtendedLifetime(input) {
            colletta_xls_convert(input.fileDescriptor, output.fileDescriptor, UploadStatement.maximumFileBytes)
        }
        guard isConverted else { throw Sheet.damaged }
        try output.seek(toOffset: 0)
        return try output.readToEnd() ?? Data()
    }
}
