import Foundation

/// The colours that follow from a site's own, each moved towards black or white until its text can be read.
struct Accent {
    let light: Scheme
    let dark: Scheme
    /// The lighter end of the gift card, which carries pale text in both schemes.
    let card: Colour

    struct Scheme {
        let text: Colour
        let hover: Colour
        let wash: Colour
    }

    /// These three are in `10-colors.css` too: the grounds nearest to their text, and the card's darkest text.
    static let lightGround = Colour(0xf1ebdf)
    static let darkGround = Colour(0x272e2a)
    static let foil = Colour(0xf0cd85)

    init(_ colour: Colour) {
        let lightWash = colour.mixed(with: .white, 0.88)
        let onLight = colour.readable(on: [Self.lightGround, lightWash], towards: .black)
        light = Scheme(text: onLight, hover: onLight.mixed(with: .black, 0.2), wash: lightWash)

        let darkWash = colour.mixed(with: Colour(0x131715), 0.85)
        let onDark = colour.readable(on: [Self.darkGround, darkWash], towards: .white, from: 0.3)
        dark = Scheme(text: onDark, hover: onDark.mixed(with: .white, 0.25), wash: darkWash)

        card = colour.readable(on: [Self.foil], towards: .black)
    }

    var styles: String {
        func declarations(_ scheme: Scheme) -> String {
            """
            --accent: \(scheme.text); --accent-hover: \(scheme.hover); --accent-wash: \(scheme.wash); \
            --progress: \(scheme.text); --focus: \(scheme.text);
            """
        }
        return """
            :root { \(declarations(light)) --gift-card: \(card.mixed(with: .black, 0.25)); --gift-card-glow: \(card); \
            --on-gift-card-soft: #eee9df; }
            @media screen and (prefers-color-scheme: dark) { :root { \(declarations(dark)) --on-accent: #131715; } }

            """
    }
}

struct Colour: CustomStringConvertible {
    /// Red, green and blue, from 0 to 255.
    private let channels: [Int]

    static let black = Colour(0)
    static let white = Colour(0xffffff)

    var description: String { "#" + channels.map { String($0 + 256, radix: 16).dropFirst() }.joined() }

    func mixed(with other: Colour, _ share: Double) -> Colour {
        Colour(channels: zip(channels, other.channels).map { $0 + Int((Double($1 - $0) * share).rounded()) })
    }

    /// WCAG asks for a contrast of 4.5.
    func readable(on grounds: [Colour], towards end: Colour, from share: Double = 0) -> Colour {
        let steps = stride(from: share, to: 1, by: 0.02).lazy.map { mixed(with: end, $0) }
        return steps.first { step in grounds.allSatisfy { step.contrast(with: $0) >= 4.6 } } ?? end
    }

    func contrast(with other: Colour) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    private var luminance: Double {
        let linear = channels.map { Double($0) / 255 }.map {
            $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4)
        }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }
}

extension Colour {
    init(_ number: Int) {
        self.init(channels: [number >> 16 & 255, number >> 8 & 255, number & 255])
    }

    init?(hex digits: Substring) {
        guard digits.count == 6, digits.allSatisfy(\.isHexDigit), let number = Int(digits, radix: 16) else {
            return nil
        }
        self.init(number)
    }
}
