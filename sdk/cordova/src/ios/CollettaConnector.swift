import CollettaKit
import Cordova
import Foundation

/// Holds the library for all services, and passes on what belongs to none of them.
#if canImport(ObjectiveC)
    @objc(CollettaConnector) @objcMembers
#endif
public final class CollettaConnector: CDVPlugin {
    private var library: Colletta?

    public func preferences(_ command: CDVInvokedUrlCommand) {
        let names = ["url": "CollettaURL", "dom": "CollettaDom", "app": "CollettaApp"]
        let values = names.compactMapValues { commandDelegate?.settings.cordovaSetting(forKey: $0) as? String }
        let json = (try? JSONEncoder().encode(values)) ?? Data()
        Reply(to: command, of: self).succeed(String(decoding: json, as: UTF8.self))
    }

    /// Takes the settings as JSON.
    public func configure(_ command: CDVInvokedUrlCommand) {
        let reply = Reply(to: command, of: self)
        guard let configuration = try? JSONDecoder().decode(Configuration.self, from: Data(command.text(at: 0).utf8))
        else {
            return reply.failAsNotConfigured()
        }
        library = Colletta(server: configuration.url, settings: configuration.settings)
        reply.succeed("{}")
    }

    /// Takes a local action's name, and its arguments as JSON.
    public func performAction(_ command: CDVInvokedUrlCommand) {
        let reply = Reply(to: command, of: self)
        guard let library else { return reply.failAsNotConfigured() }
        library.perform(
            action: command.text(at: 0), argumentsJSON: command.text(at: 1),
            success: { reply.succeed($0) }, failure: { reply.fail($0) })
    }

    /// Takes the header as JSON, the idempotency key, `srv`, `op` and whether it needs the sign-in.
    public func call(_ command: CDVInvokedUrlCommand) {
        let needsSignIn = command.argument(at: 4) as? Bool ?? true
        send(command, service: command.text(at: 2), operation: command.text(at: 3), needsSignIn: needsSignIn)
    }

    fileprivate func send(_ command: CDVInvokedUrlCommand, service: String, operation: String, needsSignIn: Bool) {
        let reply = Reply(to: command, of: self)
        guard let library else { return reply.failAsNotConfigured() }
        library.call(
            service: service, operation: operation, headerJSON: command.text(at: 0), needsSignIn: needsSignIn,
            rid: command.argument(at: 1) as? String,
            success: { reply.succeed($0) }, failure: { reply.fail($0) })
    }
}

/// What the generated connectors share. Each of their actions takes the header as JSON and the idempotency key.
public class ServiceConnector: CDVPlugin {
    func pass(_ command: CDVInvokedUrlCommand, _ service: String, _ operation: String, needsSignIn: Bool) {
        guard let connector = commandDelegate?.getCommandInstance("CollettaConnector") as? CollettaConnector else {
            return Reply(to: command, of: self).failAsNotConfigured()
        }
        connector.send(command, service: service, operation: operation, needsSignIn: needsSignIn)
    }
}

extension CDVInvokedUrlCommand {
    fileprivate func text(at index: UInt) -> String {
        argument(at: index) as? String ?? ""
    }
}
