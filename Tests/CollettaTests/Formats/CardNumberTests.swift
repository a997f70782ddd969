import Formats
import Testing

struct CardNumberTests {
    @Test(arguments: [
        "4242424242424242", "4242–4242_4242–4242", "４２４２４２４２４２４２４２４２", "4242 4242 4242 4242",
        "my card 5555-5555-5555-4444 12/29", "3782 822463 10005",
        "no. 7 4242.4242.4242.4242",
        "4242\u{A0}4242\u{A0}4242\u{A0}4242",
    ])
    func `a full number is found however it is grouped`(text: String) {
        #expect(CardNumber.isFound(in: text))
    }

    @Test(arguments: [
        "4242", "4242424242424241", "ic_1Nv0FGQ9RKHgCVdKBU7dXPxn", "Regatta 2027-01-04 to 2027-02-01",
        "+420 601 123 456",
    ])
    func `other digits pass`(text: String) {
        #expect(!CardNumber.isFound(in: text))
    }
}
