import CollettaAPI
import Foundation
import Giving
import Kernel
import Storage

extension ListSpending: Query {
    package func run(in context: ReadContext) throws -> Page<Spending> {
        let pot = try context.pots.visible(id)
        let window = try window()
        let rows: [(id: String, spending: Spending)] = try context.db.all(
            """
            SELECT id, purpose, payee, amount, day,
                (SELECT card_id FROM authorizations WHERE authorizations.id = spendings.subject_id) AS card_id
            FROM spendings
            WHERE pot_id = \(pot.id) AND amount > 0 \(try window.latestDayFirst())
            """
        ) { row in
            let key: String = try row["id"]
            var spending = try Spending(
                purpose: row["purpose"], payee: row["payee"], amount: context.money(row["amount"]), day: row["day"])
            let card: String? = try row["card_id"]
            spending.isByCard = card != nil
            return (id: Window.key(spending.day, key), spending: spending)
        }
        return window.page(rows, key: \.id, item: \.spending)
    }
}
