import Banking
import Club
import CollettaAPI
import Cryptography
import Kernel
import Storage

extension GetOwnDues: Query {
    package func run(in context: ReadContext) throws -> OwnDues {
        guard secretsMatch(key, context.people.key(of: id)) else { throw Problem.notFound }
        let person = try context.people.find(id)
        let family = try [person.id] + context.charges.relatives(of: [person]).map(\.id)
        let own = try context.db.openCharges(of: [person.id])
        let all = try context.db.openCharges(of: family)
        // Any relative's reference pays for them all.
        let payer = (own.first ?? all.first)?.person ?? person.id
        let charges = try context.charges.presented(of: family).map { charge in
            var shown = charge
            shown.person.detail = nil
            return shown
        }
        return try OwnDues(
            name: person.name, charges: charges,
            transfer: own.isEmpty ? nil : context.bank.transferDetails(to: .person(payer), minor: own.open),
            familyTransfer: all.open > own.open
                ? context.bank.transferDetails(to: .person(payer), minor: all.open) : nil)
    }
}
