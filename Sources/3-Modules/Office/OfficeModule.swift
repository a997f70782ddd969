import CollettaAPI
import Foundation
import Kernel

extension Module {
    /// What looks across the others: set-up and settings, the books, wallets' entries and the sandbox.
    package static let office = Module(
        operations: declaredOperations,
        memberData: MemberData(export: { _, context in ["wallet": try ListWalletEntries().all(in: context)] }))
}
