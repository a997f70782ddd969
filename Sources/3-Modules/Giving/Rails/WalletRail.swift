import CollettaAPI
import Foundation
import Kernel
import Ledger

package struct WalletRail: Rail {
    package let name = "wallet"
    package let method = GiveToPot.Method.wallet

    package func start(
        _ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext
    ) throws {
        let payment = Payment(minor: gift.amount, source: .wallet(try context.member().id), time: .at(context.now))
        gift = try context.gifts.credit(payment, for: gift, into: &pot).gift
    }
}
