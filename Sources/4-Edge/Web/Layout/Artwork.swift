import Addresses
import CollettaAPI
import Formats
import Markup

/// Pictures, and what stands in for them.
extension Screen {
    func avatar(_ person: Person?) -> HTML {
        guard let person else { return #"<span class="avatar">\#(Icon.gift)</span>"# }
        if let photo = person.photo { return #"<img class="avatar" src="\#(Link.picture(photo, .small))" alt="">"# }
        let initials = person.name.split(separator: " ").prefix(2).map { $0.prefix(1).uppercased() }.joined()
        return
            #"<span class="avatar palette-\#(scramble(person.id.description) % 6)" aria-hidden="true">\#(initials)</span>"#
    }

    /// A guest who gave a name has initials too.
    func avatar(of gift: Gift) -> HTML {
        guard !gift.anonymous else { return avatar(nil) }
        return avatar(gift.giver ?? gift.name.map { Person(id: ID($0), username: "", name: $0) })
    }

    func cover(of pot: Pot, _ size: Picture.Size) -> HTML {
        guard let picture = pot.pictures.first else { return tiles(seed: scramble(pot.id.description)) }
        return cover(picture, size, isWhole: pot.kind == .wish)
    }

    /// A product's photo is shown whole, and a scene fills its frame.
    func cover(_ picture: ID<Picture>, _ size: Picture.Size, isWhole: Bool) -> HTML {
        """
        <img class="cover\(if: isWhole, " whole")" src="\(visit.keyed(.picture(picture, size)))" alt=""\
        \(if: size == .small, #" loading="lazy""#)>
        """
    }

    func gallery(_ pictures: [ID<Picture>], isWhole: Bool) -> HTML? {
        guard pictures.count > 1 else { return pictures.first.map { cover($0, .large, isWhole: isWhole) } }
        let images = pictures.map { cover($0, .large, isWhole: isWhole) }
        return #"<div class="gallery" tabindex="0" role="group" aria-label="\#(t("Pictures"))">\#(images)</div>"#
    }

    func qrCode(_ text: String, label: String) -> HTML? {
        QRCode(text).map {
            #"<svg class="qr" viewBox="0 0 \#($0.size) \#($0.size)" role="img" aria-label="\#(label)"><path d="\#($0.path)"/></svg>"#
        }
    }

    /// Eight tiles, whose palette, shapes and turns come from the bits of the seed.
    private func tiles(seed: Int) -> HTML {
        let shift = seed >> 8 & 3
        let start = seed >> 10 & 7
        let step = (seed >> 13 & 3) * 2 + 1
        let tiles = (0..<8).map { index -> HTML in
            let ground = (index + index / 4 * 2 + shift) % 4
            let shape = (start + index * step) % 8
            let angle = shape == 0 ? 0 : (seed >> (16 + 2 * index) & 3) * 90
            return """
                <g transform="translate(\(index % 4 * 100) \(index / 4 * 100)) rotate(\(angle) 50 50)">\
                <rect class="t\(ground)" width="100" height="100"/><path class="t\((ground + 2) % 4)" \
                d="\(shapes[shape])"/></g>
                """
        }
        return """
            <svg class="cover palette-\(seed % 6)" viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" \
            aria-hidden="true">\
            \(tiles)</svg>
            """
    }
}

/// The first is a heart, which is never turned.
private let shapes: [HTML] = [
    "M50 80 24 54A17 17 0 0 1 50 32 17 17 0 0 1 76 54Z",
    "M0 0A100 100 0 0 1 100 100H0Z",
    "M50 18a32 32 0 1 0 0 64 32 32 0 0 0 0-64Zm0 19a13 13 0 1 1 0 26 13 13 0 0 1 0-26Z",
    "M0 100A100 100 0 0 1 100 0 100 100 0 0 1 0 100Z",
    "M50 12Q54 46 88 50 54 54 50 88 46 54 12 50 46 46 50 12Z",
    "M0 0a50 50 0 0 0 100 0ZM0 50a50 50 0 0 0 100 0Z",
    "M34 34a16 16 0 1 1 32 0 16 16 0 1 1 0 32 16 16 0 1 1-32 0 16 16 0 1 1 0-32Z",
    "M0 0A100 100 0 0 1 100 100H70A70 70 0 0 0 0 30ZM0 58A42 42 0 0 1 42 100H0Z",
]

/// FNV-1a, which unlike `hashValue` is the same in every process.
private func scramble(_ text: String) -> Int {
    Int(text.utf8.reduce(0xcbf2_9ce4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 } >> 16)
}
