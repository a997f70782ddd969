import Formats
import Testing

struct TextTests {
    @Test func `decimals are read exactly, or not at all`() {
        let read = ["-12.5", "1.2E7", "5e-2", "0.001", "1.", ".5", "1e99", "1,5", "", "99999999999999999999"].map {
            Int(decimal: $0, places: 2)
        }
        #expect(read == [-1250, 1_200_000_000, 5, nil, 100, nil, nil, nil, nil, nil])
        #expect(Int(decimal: "0.019", places: 2, cutting: true) == 1)
    }

    @Test func `no cell of a table can start a formula`() {
        var file = CSVWriter()
        file.add([.text("=1+1"), .text(" \t@x"), .text("a;-b"), .text("\"=c\",d"), .text(nil), .amount(cents(-5))])
        #expect(String(decoding: file.data, as: UTF8.self) == "'=1+1,'@x,\"a;'-b\",\"'\"\"=c\"\",d\",,-0.05\r\n")
    }
}
