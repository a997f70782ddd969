import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage
import Synchronization

/// A way to pay that exists only in this folder. It uses nothing that a real rail could not.
final class VoucherRail: Rail {
    let name = "vouchers"
    let method = GiveToPot.Method.card
    /// What its provider knows.
    let redeemed = Mutex<[ID<Gift>]>([])

    var module: Module { Module(parts: [.rail(self)]) }

    func start(_ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext) {}

    func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) {
        shown.link = "voucher:\(gift.id)"
    }

    func refundWay(of gift: GiftRecord, in context: Context<some Reading>) -> RefundWay { .into(.provider(name)) }

    func polling(in environment: Environment) -> Polling? { Polling(name: name, everySeconds: 60) }

    func poll(_ poll: Poll, on stage: Stage) async throws -> String? {
        let ids = redeemed.withLock { $0 }
        try await stage.write { context in
            for gift in try ids.map(context.db.gift) where gift.state == .pending {
                let payment = Payment(minor: gift.amount, source: .provider(self.name), time: .at(context.now))
                try context.gifts.credit(payment, for: gift.id)
            }
        }
        return nil
    }
}
