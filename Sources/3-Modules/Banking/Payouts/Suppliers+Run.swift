import CollettaAPI
import Identity
import Kernel
import Storage

extension ListSuppliers: Query {
    package func run(in context: ReadContext) throws -> Page<Supplier> {
        let isTheirs = try context.payouts.condition(ofPayer: organisation)
        let latest = try context.db.payouts(
            where: """
                id IN (SELECT MAX(id) FROM payouts
                    WHERE \(isTheirs) AND is_to_supplier = 1 AND state IN ('requested', 'batched', 'paid') GROUP BY iban)
                ORDER BY id DESC LIMIT 100
                """)
        return Page(
            items: latest.map {
                Supplier(name: $0.name, account: $0.iban, isPublic: $0.isPayeePublic, address: $0.address)
            })
    }
}

extension Payouts {
    /// The payouts of an organisation that the caller owns, or else their own.
    func condition(ofPayer organisation: ID<Organisation>?) throws -> SQL {
        try organisation.map { "organisation_id = \(try organisations.own($0).id)" }
            ?? "requester_id = \(member().id) AND organisation_id IS NULL"
    }
}
