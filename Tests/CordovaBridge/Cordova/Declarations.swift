// The few parts of cordova-ios 8 that the connector uses, as Swift sees them. Where Cordova's type is an implicitly
// unwrapped optional, the connector is written so that it also fits the plain or optional type that is declared here.

import Foundation

open class CDVPlugin: NSObject {
    public weak var commandDelegate: (any CDVCommandDelegate)?
}

public protocol CDVCommandDelegate: AnyObject {
    var settings: CDVSettingsDictionary { get }
    func getCommandInstance(_ pluginName: String) -> CDVPlugin?
    func send(_ result: CDVPluginResult, callbackId: String)
}

public final class CDVSettingsDictionary {
    private let values: [String: String]

    public init(dictionary: [String: String]) {
        values = dictionary
    }

    public func cordovaSetting(forKey key: String) -> Any {
        if let value = values[key] { return value }
        return NSNull()
    }
}

public final class CDVInvokedUrlCommand {
    public let callbackId: String
    private let arguments: [Any]

    public init(arguments: [Any], callbackId: String) {
        self.arguments = arguments
        self.callbackId = callbackId
    }

    public func argument(at index: UInt) -> Any? {
        guard Int(index) < arguments.count else { return nil }
        return arguments[Int(index)]
    }
}

public enum CDVCommandStatus {
    case ok
    case error
}

public final class CDVPluginResult {
    public let status: CDVCommandStatus
    public let message: String

    public init(status: CDVCommandStatus, messageAs message: String) {
        self.status = status
        self.message = message
    }
}
