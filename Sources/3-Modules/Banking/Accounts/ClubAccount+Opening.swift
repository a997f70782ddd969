import Club
import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

extension ClubAccountRecord {
    /// Whether both have what statements are checked against.
    func startsLike(_ other: ClubAccountRecord) -> Bool {
        iban == other.iban && startDate == other.startDate && openingBalance == other.openingBalance
    }
}

extension Bank where DB == Writing {
    /// Stores an account, and books any change of its opening balance as the club's money.
    package func replace(_ old: ClubAccountRecord, with new: ClubAccountRecord) throws {
        if !new.startsLike(old), try db.hasConfirmedStatement(of: old.id) {
            throw Problem(
                .wrongState,
                "The IBAN, start date and opening balance are fixed once a statement is booked. Undo every statement to change them."
            )
        }
        guard try new.iban == nil || !db.clubAccounts().contains(where: { $0.iban == new.iban && $0.id != new.id })
        else {
            throw Problem(.alreadyTaken, "Another account has this IBAN.", field: "iban")
        }
        if let start = new.startDate, let day = try db.firstUnpairedMove("AND target_id = \(new.id)"), day < start {
            throw Problem(.wrongState, "Money was moved to or from this account on \(day), so it cannot start later.")
        }
        try db.save(new)
        let difference = new.openingBalance - old.openingBalance
        guard difference != 0 || new.startDate != old.startDate else { return }
        if let closed = try db.lastClosedDay(),
            [old.startDate, new.startDate].contains(where: { $0.map { $0 <= closed } == true })
        {
            throw Problem(.wrongState, "The books are closed through \(closed), so an account can only start later.")
        }
        // What was allotted to pots must stay covered.
        if difference < 0, old.openingBalance > 0, try ownMoney.available() < old.openingBalance {
            try ownMoney.require(-difference)
        }
        try bookOpeningBalance(-old.openingBalance, of: old)
        try bookOpeningBalance(new.openingBalance, of: new)
    }

    private func bookOpeningBalance(_ minor: Int, of account: ClubAccountRecord) throws {
        guard minor != 0 else { return }
        try ledger.post(
            Posting(
                into: .ownMoney, from: account.asset, signed: money(minor), reason: .openingBalance, subject: "",
                day: account.startDate))
    }
}

extension Bank {
    package func checked(startDate: Day, _ field: String) throws -> Day {
        guard startDate <= today else { throw Problem.invalid(field, "This date cannot be in the future.") }
        return startDate
    }

    /// An account may start empty or overdrawn.
    package func checked(opening balance: Money, _ field: String) throws -> Int {
        let size = max(1, Int(clamping: balance.minor.magnitude))
        _ = try context.minor(of: Money(minor: size, currency: balance.currency), field)
        return balance.minor
    }

    package func checked(holder: String, _ field: String) throws -> String {
        let name = try Input.line(holder, field, atMost: 70)
        guard installation.currency != .euro || Corridor.hasSEPALetters(name) else {
            throw Problem.invalid(field, "The bank needs a name with letters in it.")
        }
        return name
    }
}

extension Input {
    package static func bic(_ text: String?, _ field: String) throws -> String? {
        guard let bic = text?.squeezed.nonEmpty else { return nil }
        guard bic.wholeMatch(of: /[A-Z0-9]{4}[A-Z]{2}[A-Z0-9]{2}([A-Z0-9]{3})?/) != nil else {
            throw Problem.invalid(field, "A BIC has 8 or 11 letters and digits.")
        }
        return bic
    }
}
