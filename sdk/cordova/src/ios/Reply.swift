import Cordova

/// The way back to one call of `cordova/exec`. Cordova takes a result from any thread.
struct Reply: @unchecked Sendable {
    private weak var delegate: (any CDVCommandDelegate)?
    private let callbackID: String

    init(to command: CDVInvokedUrlCommand, of plugin: CDVPlugin) {
        callbackID = command.callbackId
        delegate = plugin.commandDelegate
    }

    func succeed(_ json: String) {
        delegate?.send(CDVPluginResult(status: .ok, messageAs: json), callbackId: callbackID)
    }

    func fail(_ json: String) {
        delegate?.send(CDVPluginResult(status: .error, messageAs: json), callbackId: callbackID)
    }

    func failAsNotConfigured() {
        fail(#"{"kind":"refused","code":"NOT_CONFIGURED","message":"The plugin has no usable settings."}"#)
    }
}
