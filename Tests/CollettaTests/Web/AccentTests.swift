import Testing

@testable import Web

struct AccentTests {
    @Test func `contrast is worked out as WCAG does`() {
        #expect(abs(Colour.black.contrast(with: .white) - 21) < 0.001)
        #expect(abs(Colour(0x767676).contrast(with: .white) - 4.54) < 0.01)
    }

    @Test func `any colour gives text that can be read in both schemes`() {
        let steps = stride(from: 0, through: 255, by: 51)
        for number in steps.flatMap({ red in steps.flatMap { green in steps.map { red << 16 | green << 8 | $0 } } }) {
            let accent = Accent(Colour(number))
            let pairs = [
                (accent.light.text, Accent.lightGround), (accent.light.text, accent.light.wash),
                (accent.light.hover, Colour(0xfffefb)), (accent.dark.text, Accent.darkGround),
                (accent.dark.text, accent.dark.wash), (accent.dark.hover, Colour(0x131715)), (accent.card, Accent.foil),
                (Colour(0x5a615a), accent.light.wash), (Colour(0xadb5ab), accent.dark.wash),
            ]
            #expect(pairs.allSatisfy { $0.contrast(with: $1) >= 4.5 }, "\(Colour(number))")
        }
    }

    @Test func `a colour that can be read is kept`() {
        #expect(Accent(Colour(0x8a1538)).light.text.description == "#8a1538")
    }
}
