import Formats
import Foundation
import Kernel
import Rails

extension BitcoinCore {
    /// The node refuses an import or a scan while it is busy with another.
    static let walletLock = NSLock()

    package func watching(_ descriptor: String, inWallet name: String) -> any BitcoinNode {
        var node = self
        node.descriptor = descriptor
        node.walletName = name
        return node
    }

    package func findDescriptor(inWallet name: String) throws -> String? {
        var node = self
        node.walletName = name
        return try node.importedDescriptors()?.first?["desc"]?.text
    }

    package func watch(through index: Int) throws {
        try checkChain()
        // A gift need not wait for a scan that holds the lock.
        if let listing = try? call("listdescriptors", []), Self.covers(index, listing["descriptors"]?.items) { return }

        Self.walletLock.lock()
        defer { Self.walletLock.unlock() }
        let imported = try importedDescriptors() ?? createWallet()
        if Self.covers(index, imported) { return }
        if imported.isEmpty { try markUnscanned() }

        let request: JSON = [
            "desc": try checkedDescriptor(), "timestamp": "now", "active": .bool(true), "internal": .bool(false),
            "range": [.number("0"), .number(String((index / 1000 + 1) * 1000 - 1))],
        ]
        let result = try call("importdescriptors", [[request]]).items.first
        // An import also fails if only its look at recent blocks does, which `scan` does not rely on.
        guard try Self.covers(index, importedDescriptors()) else {
            throw ServiceFailure(
                description: "The node would not watch the key: \(result?["error"]?["message"]?.text ?? "")")
        }
    }

    /// Loads the wallet if need be. Nil if the node has none of this name.
    func importedDescriptors() throws -> [JSON]? {
        do {
            return try call("listdescriptors", [])["descriptors"]?.items ?? []
        } catch let failure as Failure where failure.code == -18 {
            guard try loadWallet() else { return nil }
            return try call("listdescriptors", [])["descriptors"]?.items ?? []
        }
    }

    private static func covers(_ index: Int, _ descriptors: [JSON]?) -> Bool {
        let ends: [Int] = (descriptors ?? []).compactMap { integer($0["range"]?.items.last) }
        return ends.contains { $0 >= index }
    }

    private func loadWallet() throws -> Bool {
        do {
            _ = try call("loadwallet", [.string(walletName)], inWallet: false)
            return true
        } catch let failure as Failure {
            if failure.code == -18 { return false }
            // Another server has just loaded it.
            if failure.code == -35 { return true }
            throw ServiceFailure(
                description: """
                    \(failure.description). If this lasts, move \(walletName) out of the node's folder of wallets, \
                    and it is made again.
                    """)
        }
    }

    /// Returns its descriptors.
    private func createWallet() throws -> [JSON] {
        let settings: JSON = [
            "wallet_name": .string(walletName), "disable_private_keys": .bool(true), "blank": .bool(true),
            "descriptors": .bool(true), "load_on_startup": .bool(true),
        ]
        // Another server may be making it at this moment. If none is, the next call fails.
        _ = try? call("createwallet", settings, inWallet: false)
        return try call("listdescriptors", [])["descriptors"]?.items ?? []
    }
}
