import CollettaAPI
import Foundation
import Runtime

/// The command line.
package enum Console {
    package static let version = "0.2.0"

    private static let commands: [Command] = [
        .serve, .doctor, .backup, .restore, .move, .keyReplace, .startOver, .statementPreview, .statementImport,
        .statementUndo, .productPreview,
        .ledgerVerify,
        .ledgerExport, .operatorInvite,
        .operatorAdd,
        .memberSuspend, .memberResetLink, .memberPairingCode, .memberUnprotect, .approvalEvidence, .agentPair, .agent,
    ]

    /// Returns the exit status: 1 for a failure, 2 for a command that was not understood.
    package static func run(_ words: [String], environment: [String: String]) async -> Int32 {
        // Whatever is written to the data folder is for this user alone.
        umask(0o077)
        signal(SIGPIPE, SIG_IGN)
        Memory.configure()
        if words == ["--version"] {
            say("colletta \(version)")
            return 0
        }
        let command = commands.first { words.starts(with: $0.words) }
        if words.isEmpty || words.first == "help" || words.contains("--help") || words.contains("-h") {
            say(command?.help ?? help)
            return 0
        }
        do {
            guard let command else {
                throw UsageError("There is no command \"\(words.prefix(2).joined(separator: " "))\".")
            }
            try await command.run(
                Arguments(words.dropFirst(command.words.count), for: command, environment: environment))
            return 0
        } catch let error as UsageError {
            complain("colletta: \(error.description) See \"colletta \(command.map { $0.name + " " } ?? "")--help\".")
            return 2
        } catch {
            complain("colletta: " + describe(error))
            return 1
        }
    }

    static func say(_ text: String) {
        try? FileHandle.standardOutput.write(contentsOf: Data((text + "\n").utf8))
    }

    static func complain(_ text: String) {
        try? FileHandle.standardError.write(contentsOf: Data((text + "\n").utf8))
    }

    static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  " + $0.padding(toLength: width + 2, withPad: " ", startingAt: 0) + $1 }.joined(
            separator: "\n")
    }

    private static var help: String {
        """
        Colletta: money that people raise and spend together.

        \(table(commands.map { ("colletta " + $0.usage, $0.summary) }))

        Add --help to a command for its options.
        """
    }

    static func describe(_ error: any Error) -> String {
        if let problem = error as? Problem { return problem.message.description }
        guard let file = error as? CocoaError else { return "\(error)" }
        return (file.filePath ?? file.url?.path).map { "\($0): \(file.localizedDescription)" }
            ?? file.localizedDescription
    }
}

struct Command: Sendable {
    var name: String
    /// What its one argument is called, if it takes one.
    var operand: String?
    var summary: String
    var options: [Option]
    var run: @Sendable (Arguments) async throws -> Void

    var words: [String] { name.split(separator: " ").map(String.init) }
    var usage: String { name + (operand.map { " " + $0 } ?? "") }

    var help: String {
        """
        colletta \(usage): \(summary)

        \(Console.table(options.map { ("--\($0.name) \($0.value ?? "")", $0.summary) }))

        Each option can also be set in the environment: --smtp-url as COLLETTA_SMTP_URL, and so on.
        """
    }
}

struct UsageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

struct CommandFailure: Error, CustomStringConvertible {
    let description: String
}
