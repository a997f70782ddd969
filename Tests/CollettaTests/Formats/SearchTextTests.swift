import Formats
import Testing

struct SearchTextTests {
    @Test func `words lose their case, accents and apostrophes`() {
        #expect(SearchText.words("Anna's 2nd_bike, (RED)") == ["annas", "2nd", "bike", "red"])
        #expect(SearchText.words("Žluťoučký Straße Łódź’s") == ["zlutoucky", "strasse", "lodzs"])
    }

    @Test func `each ASCII character counts the same beside an accent`() {
        for code in UInt8(0)..<128 {
            let text = "a\(Unicode.Scalar(code))b"
            #expect(SearchText.words(text) + ["e"] == SearchText.words(text + " é"))
        }
    }
}
