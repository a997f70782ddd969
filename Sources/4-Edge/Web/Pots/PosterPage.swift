import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class PosterPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PosterPage>) { routes.page(.potPoster(.parameter)) }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let transfer = try await send(GetPotBankTransfer(id: pot.id))
        let address = shareAddress(of: pot)
        let story = pot.storyOnOneLine
        let details = details(of: transfer).map { "<dt>\($0.label)</dt><dd>\($0.shown)</dd>" as HTML }
        // Where banking apps have no code to read, it leads to the campaign's page.
        let code = qrCode(transfer.qrText ?? address, label: transfer.qrText == nil ? t("Link") : t("Payment QR code"))
        return document(
            t("Poster"), width: .medium,
            """
            \(actions([button(t("Back to the campaign"), to: .pot(pot.id), .secondary, icon: .back), printButton]))
            <article class="poster">\(cover(of: pot, .large))<h1>\(pot.title)</h1>\
            <p>\(story.count > 240 ? story.prefix(239) + "…" : story)</p>\
            \(sandboxWarning)<div>\(code)<div><h2>\
            \(transfer.qrText == nil ? t("Scan to give") : t("Scan with your banking app"))</h2>\
            <dl>\(details)</dl></div></div>\
            <footer>\(address)</footer></article>
            """)
    }
}

extension Link {
    static func potPoster(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/poster") }
}
