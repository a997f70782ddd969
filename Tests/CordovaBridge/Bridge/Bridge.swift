import CollettaCordova
import Cordova
import Foundation

/// Runs the iOS connector for a test. A line of input is `[callbackId, service, action, arguments]`, and a line of
/// output is `[callbackId, "ok" or "error", message]`. The command line holds the preferences, each a name and a value.
@main
final class Bridge: CDVCommandDelegate {
    let settings: CDVSettingsDictionary
    private var connectors: [String: any Connector] = [:]
    private let outputLock = NSLock()

    static func main() throws {
        let words = Array(CommandLine.arguments.dropFirst())
        var preferences: [String: String] = [:]
        for index in stride(from: 1, to: words.count, by: 2) {
            preferences[words[index - 1]] = words[index]
        }
        let bridge = Bridge(preferences: preferences)
        while let line = readLine() {
            try bridge.execute(line)
        }
    }

    init(preferences: [String: String]) {
        settings = CDVSettingsDictionary(dictionary: preferences)
        let main: any Connector = CollettaConnector()
        for connector in [main] + serviceConnectors() {
            let plugin: CDVPlugin = connector
            plugin.commandDelegate = self
            connectors[String(describing: type(of: plugin))] = connector
        }
    }

    func getCommandInstance(_ pluginName: String) -> CDVPlugin? {
        guard let connector = connectors[pluginName] else { return nil }
        return connector
    }

    func send(_ result: CDVPluginResult, callbackId: String) {
        let parts = [callbackId, result.status == .ok ? "ok" : "error", result.message]
        guard let line = try? JSONEncoder().encode(parts) else { return }
        outputLock.withLock { FileHandle.standardOutput.write(line + Data("\n".utf8)) }
    }

    private func execute(_ line: String) throws {
        guard let parts = try JSONSerialization.jsonObject(with: Data(line.utf8)) as? [Any], parts.count == 4,
            let callbackID = parts[0] as? String, let service = parts[1] as? String, let action = parts[2] as? String,
            let arguments = parts[3] as? [Any]
        else { throw CocoaError(.coderReadCorrupt) }
        let command = CDVInvokedUrlCommand(arguments: arguments, callbackId: callbackID)
        if connectors[service]?.run(action, command) != true {
            send(CDVPluginResult(status: .error, messageAs: "Invalid action"), callbackId: callbackID)
        }
    }
}

protocol Connector: CDVPlugin {
    /// Whether it has that action.
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool
}

extension CollettaConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "preferences": preferences(command)
        case "configure": configure(command)
        case "performAction": performAction(command)
        case "call": call(command)
        default: return false
        }
        return true
    }
}
