import Addresses
import CollettaAPI
import Markup
import Networking

extension ProvidersPage {
    static func bitcoinRoutes(_ routes: inout Routes<ProvidersPage>) {
        routes.action(.officeSkipBlocks) { try await $0.sendAndReturn(SkipMissingBlocks(id: $0.text("key"))) }
        routes.action(.officeStopWatching) { try await $0.sendAndReturn(StopWatchingBitcoinKey(id: $0.text("key"))) }
    }

    func bitcoinKeys() async throws -> HTML {
        let sections: [HTML] = try await send(ListBitcoinKeys()).items.map { key in
            section(key.isPresent ? t("The present bitcoin key") : t("An earlier bitcoin key"), details(of: key))
        }
        return "\(sections)"
    }

    private func details(of key: BitcoinKey) -> HTML {
        let figures = facts([
            (t("Wallet on the node"), key.id),
            (t("First address"), key.firstAddress),
            (t("Gap limit that your wallet needs"), String(key.gapLimit)),
        ])
        let parts: [HTML?] = [missingBlocks(of: key), gapWarning(of: key), figures, watching(of: key)]
        return "\(parts.compactMap { $0 })"
    }

    private func gapWarning(of key: BitcoinKey) -> HTML? {
        guard key.gapLimit > BitcoinKey.usualGapLimit else { return nil }
        return notice(
            .warning,
            t(
                "Set the gap limit of the wallet that holds this key to at least \(key.gapLimit), or it may not show every payment."
            ))
    }

    private func missingBlocks(of key: BitcoinKey) -> HTML? {
        guard let until = key.blocksMissingUntil else { return nil }
        let fault = t(
            "Payments up to \(date(until)) may be missing, since the node has pruned blocks that were never scanned.")
        let coins =
            key.areUnspentCoinsCredited
            ? t("What these addresses still hold is credited. Only a payment that you have since spent can be missing.")
            : t("What these addresses still hold is being looked for, and will be credited.")
        let remedy = t("Let the node download the chain again without pruning, or name a node that has those blocks.")
        let skip = form(.officeSkipBlocks, name: key.id).button(
            t("Go on without these blocks"), .secondary, sending: ["key": key.id])
        return """
            \(notice(.error, fault))\
            <p>\(coins)</p>\
            <p>\(remedy)</p>\
            \(if: isOperator && key.areUnspentCoinsCredited, skip)
            """
    }

    private func watching(of key: BitcoinKey) -> HTML? {
        guard !key.isPresent else { return nil }
        guard key.isWatched else {
            return notice(.info, t("It is no longer watched. Starting the server with it has it watched again."))
        }
        let reason = t(
            "Payments to its addresses are still credited. Stop that if you have lost the private key, or someone else has it."
        )
        let stop = form(.officeStopWatching, name: key.id).button(
            t("Stop watching this key"), .secondary, sending: ["key": key.id])
        return "<p>\(reason)</p>\(if: isOperator, stop)"
    }
}

extension Link {
    fileprivate static let officeSkipBlocks = Link(path: "/office/providers/skip-blocks")
    fileprivate static let officeStopWatching = Link(path: "/office/providers/stop-watching")
}
