import CollettaAPI

extension AppModel {
    /// A sandbox sends nothing, so a screen that asks for a code shows what would have been sent.
    func playMessage() async -> String? {
        guard installation?.isSandbox == true, stage == .signedIn else { return nil }
        guard let message = try? await send(ListSandboxOutbox(limit: 1)).items.first else { return nil }
        return t("In this sandbox, the message to \(message.to) is shown here: \(message.text)")
    }
}
