import CollettaAPI
import CollettaClient
import Cryptography
import Formats
import Foundation
import Providers

/// The approval app for a terminal.
extension Command {
    static let agentPair = Command(
        name: "agent pair", operand: "LINK", summary: "Make this terminal a device that approves your payments",
        options: [.keyFile, .deviceName]
    ) { arguments in
        let path = arguments.keyFile
        guard let link = URL(string: arguments.operand) else {
            throw UsageError("Name the link from the pairing page.")
        }
        // The file is made first: a device whose key could not be kept would lock its member out.
        do {
            try FolderStore.create(path.deletingLastPathComponent())
            try Data().write(to: path, options: .withoutOverwriting)
        } catch CocoaError.fileWriteFileExists {
            throw CommandFailure(description: "\(path.path) holds a key already. Name another file with --key-file.")
        }
        do {
            let secret = Data(Randomness.system.bytes(32))
            let (client, device) = try await Client.pair(
                link: link, name: arguments[.deviceName] ?? "Terminal", signer: FileSigner(secret))
            try JSON.data(
                encoding: AgentFile(
                    server: client.server.absoluteString, device: device.id, token: device.token, secret: secret)
            )
            .write(to: path, options: .atomic)
        } catch {
            try? FileManager.default.removeItem(at: path)
            throw error
        }
        try FolderStore.sync(path.deletingLastPathComponent())
        Console.say("Paired. The key is in \(path.path). Run \"colletta agent\" to approve.")
    }

    static let agent = Command(
        name: "agent", summary: "Wait for approvals, show each, and sign your answer", options: [.keyFile, .once]
    ) { arguments in
        guard let content = FileManager.default.contents(atPath: arguments.keyFile.path),
            let file: AgentFile = try? JSON(parsing: content).decoded(),
            let server = URL(string: file.server)
        else {
            throw CommandFailure(
                description: "There is no key in \(arguments.keyFile.path). Run \"colletta agent pair LINK\" first.")
        }
        try await Agent(
            client: Client(server: server, token: file.token), device: file.device, signer: FileSigner(file.secret)
        ).run(once: arguments.isOn(.once))
    }
}

private struct Agent {
    let client: Client
    let device: ID<Device>
    let signer: FileSigner

    func run(once: Bool) async throws {
        Console.say("Waiting for approvals from \(client.server.absoluteString)")
        var last: ID<Approval>?
        while true {
            do {
                guard let approval = try await client.nextApprovals(after: last).first else { continue }
                last = approval.id
                guard try await answer(approval), !once else { return }
            } catch let error as ClientError {
                // A server that is restarting is worth waiting for. A device that was revoked has nothing to wait for.
                if case .refused = error { throw error }
                Console.complain("\(error)")
                try await Task.sleep(for: .seconds(5))
            }
        }
    }

    /// Returns false at the end of the input.
    private func answer(_ approval: Approval) async throws -> Bool {
        // A terminal would obey control characters, and so show something else than what is signed.
        guard
            !approval.statement.unicodeScalars.contains(where: {
                $0 != "\n" && $0.properties.generalCategory == .control
            })
        else {
            Console.complain("An approval with control characters was skipped.")
            return true
        }
        // What was typed ahead must not answer what the member has not seen.
        tcflush(STDIN_FILENO, TCIFLUSH)
        Console.say("\n\(approval.statement)\n\nType accept or decline, or press Enter to skip:")
        guard let typed = readLine()?.oneLine.lowercased() else { return false }
        guard let decision = Approval.Decision(rawValue: typed) else {
            Console.say("Skipped.")
            return true
        }
        do {
            let outcome = try await client.decide(approval, decision, as: device, signer: signer)
            Console.say(
                ["Outcome: \(outcome.state.rawValue).", outcome.error].compactMap { $0 }.joined(separator: " "))
        } catch {
            guard case .refused(let problem) = error else { throw error }
            Console.complain(problem.message.description)
        }
        return true
    }
}

private struct AgentFile: Codable {
    var server: String
    var device: ID<Device>
    var token: String?
    var secret: Data
}

private struct FileSigner: ApprovalSigner {
    let key: PrivateKey
    let publicKey: Data

    init(_ secret: Data) throws {
        key = try PrivateKey(p256: secret)
        guard let der = PublicKey(.es256, point: key.point)?.der else {
            throw CommandFailure(description: "The key is damaged.")
        }
        publicKey = der
    }

    func signature(of message: Data) throws -> Data { try key.signature(of: message) }
}

extension Option {
    fileprivate static let keyFile = Option(
        name: "key-file", value: "FILE", summary: "Where the key is kept (~/.config/colletta/agent.json)")
    fileprivate static let deviceName = Option(
        name: "name", value: "TEXT", summary: "What the list of devices calls it (Terminal)")
    fileprivate static let once = Option(name: "once", summary: "Stop after one approval")
}

extension Arguments {
    fileprivate var keyFile: URL {
        self[.keyFile].map { URL(filePath: $0) }
            ?? FileManager.default.homeDirectoryForCurrentUser.appending(path: ".config/colletta/agent.json")
    }
}
