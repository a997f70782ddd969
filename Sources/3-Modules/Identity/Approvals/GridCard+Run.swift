import CollettaAPI
import Cryptography
import Formats
import Kernel
import Storage

/// Eight by eight cells of three digits, of which three are asked for at a time.
enum Grid {
    static let side = 8

    static func name(of position: Int) -> String {
        String(Unicode.Scalar(UInt8(65 + position % side))) + String(position / side + 1)
    }

    static func positions(by randomness: Randomness) -> [Int] {
        var cells = Array(0..<side * side)
        return (0..<3).map { _ in cells.remove(at: randomness.number(in: cells.indices)) }
    }
}

extension CreateGridCard: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .credential, action: Message("Print a new grid card")).withSecretResult
    }

    package func run(in context: WriteContext) throws -> GridCard {
        let me = try context.members.find(context.member().id)
        let randomness = context.environment.randomness
        let rows = (0..<Grid.side).map { _ in (0..<Grid.side).map { _ in randomness.number(in: 0..<1000).padded(to: 3) }
        }
        var protection = try context.db.protection(of: me.id)
        protection.grid = context.environment.secretKey.seal(try JSON.data(encoding: Array(rows.joined())))
        protection.gridPositions = Grid.positions(by: randomness)
        protection.gridPrintedAt = context.now
        try context.db.save(protection)
        try context.db.noteFactors(of: me.id)
        try context.publish(SecondFactorAdded(member: me.id))
        try context.db.deleteOpenPairings(of: me.id)
        try context.mail.send(.securityNotice(Message("A new grid card was made for your account.")), to: me)
        return GridCard(rows: rows)
    }
}

extension RemoveGridCard: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .credential, action: Message("Void your grid card"))
    }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.protections.removeGridCard(of: context.member().id) else { throw Problem.notFound }
        return Done()
    }
}

extension Protections where DB == Writing {
    /// Only a right answer brings new positions.
    func answersGrid(_ answer: String, of protection: inout ProtectionRecord) throws -> Bool {
        guard let plain = protection.grid.flatMap(environment.secretKey.open) else { return false }
        let cells: [String] = try JSON(parsing: plain).decoded()
        guard secretsMatch(answer, protection.gridPositions.map { cells[$0] }.joined()) else { return false }
        protection.gridPositions = Grid.positions(by: environment.randomness)
        return true
    }

    /// Returns whether there was one.
    func removeGridCard(of member: ID<Member>) throws -> Bool {
        var protection = try db.protection(of: member)
        guard protection.grid != nil else { return false }
        protection.grid = nil
        protection.gridPositions = []
        protection.gridPrintedAt = nil
        try db.save(protection)
        try db.noteFactors(of: member)
        return true
    }
}
