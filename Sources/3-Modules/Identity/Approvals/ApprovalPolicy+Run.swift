import CollettaAPI
import Formats
import Kernel
import Storage

extension GetApprovalPolicy: Query {
    package func run(in context: ReadContext) throws -> ApprovalPolicy {
        try context.approvals.policy()
    }
}

extension UpdateApprovalPolicy: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let old = try context.approvals.policy()
        let new = try policy(in: context)
        let spelt = try [old, new].map { try JSON(parsing: JSON.data(encoding: $0)) }
        guard case .object(let fields) = spelt[1] else { return nil }
        let changes = try fields.keys.sorted().filter { spelt[0][$0] != spelt[1][$0] }.map {
            name -> Fact in
            let value = try spelt[1][name]?["minor"]?.decoded(as: Int.self)
            let words =
                try value.map { context.money($0).description }
                ?? JSON.text(encoding: spelt[1][name]).filter { !"\"[]".contains($0) }
            return Fact(Message("Change"), "\(name) = \(words.replacing(",", with: ", "))")
        }
        return ApprovalRequest(
            need: .office, action: Message("Change what needs approval"), terms: changes)
    }

    package func run(in context: WriteContext) throws -> ApprovalPolicy {
        let policy = try policy(in: context)
        if policy.demandsDevice, let me = context.actor.id, try !context.protections.factors(of: me).hasDevice {
            throw Problem(
                .deviceRequired, "Pair a device of your own before you demand one of everyone.", field: "demandsDevice")
        }
        try context.db.save(policy)
        // Until now its use was noted only hourly.
        if let session = context.actor.member?.session { try context.db.touchSession(session, at: context.now) }
        return policy
    }

    private func policy(in context: WriteContext) throws -> ApprovalPolicy {
        let old = try context.approvals.policy()
        func amount(_ given: Money?, _ field: String, or old: Money) throws -> Money {
            try given.map { context.money(try context.minor(of: $0, field)) } ?? old
        }
        let policy = try ApprovalPolicy(
            asksEveryone: asksEveryone ?? old.asksEveryone, demandsDevice: demandsDevice ?? old.demandsDevice,
            steps: ApprovalPolicy.Step.allCases.filter((steps ?? old.steps).contains),
            mediumRiskFrom: amount(mediumRiskFrom, "mediumRiskFrom", or: old.mediumRiskFrom),
            highRiskFrom: amount(highRiskFrom, "highRiskFrom", or: old.highRiskFrom),
            factors: ApprovalPolicy.Factor.allCases.filter((factors ?? old.factors).contains),
            hasExemptions: hasExemptions ?? old.hasExemptions,
            smallPayment: amount(smallPayment, "smallPayment", or: old.smallPayment),
            smallPaymentsTotal: amount(smallPaymentsTotal, "smallPaymentsTotal", or: old.smallPaymentsTotal),
            smallPaymentsCount: Input.number(
                smallPaymentsCount ?? old.smallPaymentsCount, "smallPaymentsCount", in: 0...1000),
            endsIdleSignIns: endsIdleSignIns ?? old.endsIdleSignIns)
        guard policy.mediumRiskFrom.minor <= policy.highRiskFrom.minor else {
            throw Problem.invalid("highRiskFrom", "High risk cannot start below medium risk.")
        }
        return policy
    }
}

extension Approvals {
    func policy() throws -> ApprovalPolicy {
        if let stored: String = try db.value("SELECT approval_policy FROM installation") {
            return try JSON.decoding(stored)
        }
        func units(_ count: Int) -> Money { money(count * installation.currency.minorPerUnit) }
        let isLive = !installation.isSandbox
        return ApprovalPolicy(
            asksEveryone: isLive, demandsDevice: false, steps: ApprovalPolicy.Step.allCases.filter { $0 != .signIn },
            mediumRiskFrom: units(50), highRiskFrom: units(100), factors: ApprovalPolicy.Factor.allCases,
            hasExemptions: isLive,
            smallPayment: units(30), smallPaymentsTotal: units(100), smallPaymentsCount: 5, endsIdleSignIns: false)
    }
}
