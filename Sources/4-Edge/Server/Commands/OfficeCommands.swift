import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Office

extension Command {
    static let ledgerVerify = Command(
        name: "ledger verify", summary: "Check the books; exit 0 only if they hold", options: Option.storage
    ) { arguments in
        try await arguments.withDispatcher { try await $0.send(VerifyBooks(), .console) }.report()
    }

    static let ledgerExport = Command(
        name: "ledger export", summary: "Print the whole journal", options: Option.storage + [.format, .nameWallets]
    ) { arguments in
        let format = try arguments.value(.format, expecting: "hledger or csv", ExportJournal.Format.init) ?? .hledger
        try await arguments.withDispatcher {
            try await $0.exportJournal(
                as: format, namesWallets: arguments.isOn(.nameWallets), to: FileHandle.standardOutput.write(contentsOf:)
            )
        }
    }

    static let operatorInvite = Command(
        name: "operator invite", summary: "Print a link that makes a new operator", options: linkOptions
    ) { arguments in
        let link = try await arguments.withDispatcher { dispatcher in
            if let first = try await dispatcher.firstOperatorLink() { return first }
            return try await dispatcher.send(CreateInvitation(role: .operator), .console).link ?? ""
        }
        Console.say(link)
    }

    static let operatorAdd = Command(
        name: "operator add", operand: "USERNAME", summary: "Make a member an operator", options: Option.storage
    ) { arguments in
        let change = UpdateMember(username: arguments.operand, role: .operator, isSuspended: false)
        let member = try await arguments.withDispatcher { try await $0.send(change, .console) }
        Console.say("\(member.name) is now an operator.")
    }

    static let memberSuspend = Command(
        name: "member suspend", operand: "USERNAME", summary: "Shut a member out, an operator too",
        options: Option.storage
    ) { arguments in
        let change = UpdateMember(username: arguments.operand, isSuspended: true)
        let member = try await arguments.withDispatcher { try await $0.send(change, .console) }
        Console.say("\(member.name) is suspended.")
    }

    static let memberResetLink = Command(
        name: "member reset-link", operand: "USERNAME", summary: "Print a link that sets a new password",
        options: linkOptions
    ) { arguments in
        let request = CreateMemberLink(username: arguments.operand, purpose: .passwordReset)
        Console.say(try await arguments.withDispatcher { try await $0.send(request, .console) }.link)
    }

    static let memberPairingCode = Command(
        name: "member pairing-code", operand: "USERNAME",
        summary: "Print the code for a member who is pairing a device",
        options: Option.storage + [.secretKey]
    ) { arguments in
        let folder = try DataFolder(arguments)
        try folder.requireKey(of: folder.snapshot())
        let request = CreatePairingCode(username: arguments.operand)
        Console.say(try await arguments.withDispatcher { try await $0.send(request, .console) }.code)
    }

    static let memberUnprotect = Command(
        name: "member unprotect", operand: "USERNAME", summary: "Remove a member's devices, grid card and phone number",
        options: Option.storage
    ) { arguments in
        _ = try await arguments.withDispatcher {
            try await $0.send(EndSubscription(username: arguments.operand), .console)
        }
        Console.say("Their devices, grid card and phone number are removed.")
    }

    static let approvalEvidence = Command(
        name: "approval evidence", operand: "ID", summary: "Print what was signed for an approval, as JSON",
        options: Option.storage
    ) { arguments in
        Console.say(
            try JSON.text(
                encoding: await arguments.withDispatcher {
                    try await $0.send(GetEvidence(id: ID(arguments.operand)), .console)
                }))
    }

    private static let linkOptions = Option.storage + [.url, .port]
}

extension Call {
    static let console = Call(credential: .console)
}

extension Arguments {
    func withDispatcher<Value>(_ body: (Dispatcher) async throws -> Value) async throws -> Value {
        try await DataFolder(self).withDispatcher(
            publicURL: publicURL(port: listeningPort()), log: log(default: .warning), body)
    }
}
