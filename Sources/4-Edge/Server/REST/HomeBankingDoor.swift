import CollettaAPI
import Formats
import Foundation
import Identity
import Networking

/// The routes under `/private/trustfactor/`: the same pairings and approvals, in the words of home-banking apps.
struct HomeBankingDoor {
    static let prefix = "/private/trustfactor/"
    private static let waitSeconds = 20
    private static let pixelsPerModule = 6

    let sender: any OperationSender
    let call: Call
    /// The body's fields, and the query's.
    let input: JSON

    /// The numbers that name the kinds of transaction.
    private static let kinds: [Int: (operation: any APIOperation.Type, step: ApprovalPolicy.Step)] = [
        1: (SendTransfer.self, .transfer), 2: (RequestPayout.self, .payout),
    ]

    typealias Answer = @Sendable (HomeBankingDoor) async throws -> JSON

    static let routes: [(method: String, name: String, answer: Answer)] = [
        ("GET", "requirement", { try await $0.requirement() }),
        ("GET", "register-code", { try await $0.registerCode() }),
        ("POST", "refresh-register-code", { try await $0.refreshRegisterCode() }),
        ("POST", "check-register-code", { try await $0.checkRegisterCode() }),
        ("POST", "create-transaction", { try await $0.createTransaction() }),
        ("POST", "check-create-transaction", { try await $0.checkTransaction() }),
        ("POST", "pending-authorization-transaction", { try await $0.notifyAgain() }),
    ]

    private func requirement() async throws -> JSON {
        let protection = try await sender.send(GetProtection(), call)
        let needsApproval = try input["TransactionId"].map { _ in try protection.steps.contains(kind().step) }
        return ["Requirement": Self.requirement(protection, needsApproval: needsApproval)]
    }

    private func registerCode() async throws -> JSON {
        let pairing = try await orNil { try await sender.send(GetPairing(id: ID("latest")), call) }
        guard let pairing, pairing.isRenewable else {
            throw Problem(.wrongState, "Start a pairing and enter its one-time code first.")
        }
        return try await code(of: pairing.state == .expired ? sender.send(RenewPairing(id: pairing.id), call) : pairing)
    }

    private func refreshRegisterCode() async throws -> JSON {
        try await code(of: sender.send(RenewPairing(id: ID(text("OperationId"))), call))
    }

    private func checkRegisterCode() async throws -> JSON {
        let id = try text("UniqueId")
        switch try await orNil({ try await sender.send(GetPairing(id: ID(id)), call) })?.state {
        case .awaitingCode, .awaitingDevice: return Self.status(1)
        case .paired: return Self.status(2)
        case .expired: return Self.status(3, "The pairing code has expired.")
        case nil: return Self.status(4, "There is no such pairing.")
        }
    }

    private func createTransaction() async throws -> JSON {
        let protection = try await sender.send(GetProtection(), call)
        var keyed = call
        keyed.idempotencyKey = try text("OperationID")
        guard var data = input["TransactionData"] else { throw Problem.required("TransactionData") }
        if case .string(let spelt) = data { data = try JSON(parsing: Data(spelt.utf8)) }
        do {
            let id = try await run(kind().operation, with: data, keyed)
            return [
                "TransactionID": id, "Duration": .number("0"),
                "Requirement": Self.requirement(protection, needsApproval: false),
            ]
        } catch let problem as Problem {
            guard let approval = problem.approval else { throw problem }
            return [
                "TransactionID": .string(approval.id.description),
                "Duration": try await secondsLeft(until: approval.expiresAt),
                "Requirement": Self.requirement(protection, needsApproval: true),
            ]
        }
    }

    private func checkTransaction() async throws -> JSON {
        let wait = try input["wait"]?.decoded() ?? Self.waitSeconds
        guard let approval = try await approval(waiting: wait) else {
            // One that needed no approval goes by the id of what it made.
            let id = try text("TransactionId")
            let transfer = try await orNil { try await sender.send(GetTransfer(id: ID(id)), call) }
            let payout = try await orNil { try await sender.send(GetPayout(id: ID(id)), call) }
            return transfer != nil || payout != nil ? Self.status(2) : Self.status(4, "There is no such transaction.")
        }
        return switch approval.state {
        case .pending: Self.status(1)
        case .accepted: Self.status(2)
        case .expired: Self.status(3, "The approval has expired.")
        case .error: Self.status(4, approval.error)
        case .declined: Self.status(5, "The approval was declined.")
        }
    }

    private func notifyAgain() async throws -> JSON {
        guard let approval = try await approval(waiting: 0), approval.state == .pending else {
            return ["Success": .bool(false)]
        }
        if !Set(approval.methods).isDisjoint(with: [.device, .sms, .email]) {
            _ = try await sender.send(RemindOfApproval(id: approval.id), call)
        }
        return ["Success": .bool(true)]
    }

    private func approval(waiting seconds: Int) async throws -> Approval? {
        _ = try await sender.send(GetMe(), call)
        let read = try GetApproval(id: ID(text("TransactionId")), wait: seconds, sentWith: input["OperationId"]?.text)
        let approval = try await orNil { try await sender.send(read, call) }
        // Told that it had expired, an app would offer to pay again.
        guard let renewal = approval?.renewedAs else { return approval }
        return try await sender.send(GetApproval(id: renewal, wait: seconds), call)
    }

    private func run<Operation: APIOperation>(_: Operation.Type, with data: JSON, _ call: Call) async throws -> JSON {
        try await JSON(parsing: JSON.data(encoding: sender.send(data.decoded(as: Operation.self), call)))["id"] ?? .null
    }

    private func code(of pairing: Pairing) async throws -> JSON {
        guard let link = pairing.deepLink else { throw Problem.pairingBeganElsewhere }
        guard let code = QRCode(link),
            let png = code.png(pixelsPerModule: Self.pixelsPerModule)
        else {
            throw Problem.internalError
        }
        return [
            "OperationId": .string(pairing.id.description),
            "CodeDuration": try await secondsLeft(until: pairing.expiresAt),
            "QRCode": .string(png.base64EncodedString()),
            "QRCodeSize": .number(String(code.size * Self.pixelsPerModule)),
            "QRCodeURL": .string(link), "DeepLinkURL": .string(link),
        ]
    }

    private func secondsLeft(until end: Timestamp) async throws -> JSON {
        let milliseconds =
            end.millisecondsSince1970 - (try await sender.send(GetInstallation(), call)).now.millisecondsSince1970
        return .number(String(max(0, (milliseconds + 999) / 1000)))
    }

    private func kind() throws -> (operation: any APIOperation.Type, step: ApprovalPolicy.Step) {
        guard let kind = Int(try text("TransactionId")).flatMap({ Self.kinds[$0] }) else {
            throw Problem.invalid("TransactionId", "Expected one of: \("1, 2").")
        }
        return kind
    }

    private func text(_ field: String) throws -> String {
        if case .parameter(let text)? = input[field] { return text }
        guard let text = input[field]?.text else { throw Problem.required(field) }
        return text
    }

    private func orNil<Value>(_ read: () async throws -> Value) async throws -> Value? {
        do {
            return try await read()
        } catch let problem as Problem where problem.code == .notFound {
            return nil
        }
    }

    private static func requirement(_ protection: Protection, needsApproval: Bool?) -> JSON {
        let subscription = !protection.devices.isEmpty ? 4 : protection.isDeviceDemanded ? 2 : 1
        return .number(String(subscription + (needsApproval.map { $0 ? 16 : 8 } ?? 0)))
    }

    private static func status(_ number: Int, _ message: String? = nil) -> JSON {
        ["Status": .number(String(number)), "ErrorMessage": .string(message ?? "")]
    }
}
