import CollettaAPI
import Cryptography
import Formats
import Identity
import Kernel
import Storage

/// What a payment reference stands for.
package enum Payee: Hashable, Sendable {
    case pot(ID<Pot>)
    case wallet(ID<Member>)
    case organisation(ID<Organisation>)
    case gift(ID<Gift>)
    case refund(ID<Refund>)
    case payout(ID<Payout>)
    case batch(ID<PayoutBatch>)
    case person(ID<Contact>)

    fileprivate init?(kind: String, id: String) {
        switch kind {
        case "pot": self = .pot(ID(id))
        case "wallet": self = .wallet(ID(id))
        case "organisation": self = .organisation(ID(id))
        case "gift": self = .gift(ID(id))
        case "refund": self = .refund(ID(id))
        case "payout": self = .payout(ID(id))
        case "batch": self = .batch(ID(id))
        case "person": self = .person(ID(id))
        default: return nil
        }
    }

    package var target: Target {
        switch self {
        case .pot(let id): Target(kind: .pot, id: id.description)
        case .wallet(let id): Target(kind: .wallet, id: id.description)
        case .organisation(let id): Target(kind: .organisation, id: id.description)
        case .gift(let id): Target(kind: .gift, id: id.description)
        case .refund(let id): Target(kind: .refund, id: id.description)
        case .payout(let id): Target(kind: .payout, id: id.description)
        case .batch(let id): Target(kind: .batch, id: id.description)
        case .person(let id): Target(kind: .person, id: id.description)
        }
    }
}

extension References where DB == Writing {
    /// References are random, so that one tells nothing about another, and are never used twice.
    package func issue(for payee: Payee) throws {
        for _ in 0..<100 {
            let reference = PaymentReference(body: environment.randomness.number(in: PaymentReference.bodies))
            let added = try db.countChanges(
                """
                INSERT INTO payment_references (number, kind, subject_id)
                VALUES (\(reference.number), \(payee.target.kind), \(payee.target.id)) ON CONFLICT (number) DO NOTHING
                """)
            if added == 1 { return }
        }
        throw StorageError("No free payment reference was found.")
    }
}

extension Reading {
    package func reference(of payee: Payee) throws -> PaymentReference {
        let number = try number("SELECT number FROM payment_references WHERE subject_id = \(payee.target.id)")
        return try PaymentReference(number: number).orNotFound()
    }

    package func payees(of references: [PaymentReference]) throws -> [Payee] {
        try references.compactMap { reference in
            try first("SELECT kind, subject_id FROM payment_references WHERE number = \(reference.number)") { row in
                try Payee(kind: row["kind"], id: row["subject_id"])
            } ?? nil
        }
    }
}

extension WalletOwner {
    package var payee: Payee {
        switch self {
        case .member(let id): .wallet(id)
        case .organisation(let id): .organisation(id)
        }
    }

}
