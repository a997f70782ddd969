import CollettaAPI

extension OperationSamples {

    private static let receiver = CreateWebhook(url: "https://hooks.invalid/colletta", events: [.payoutFailed])

    func integrationSamples() async throws -> [([any APIOperation], Audience)] {
        let key = try await owner(CreateAPIKey(name: "Website", scopes: [.readPots])).id
        let webhook = try await world.treasurer(Self.receiver).id

        let operators: [any APIOperation] = [
            Self.receiver, ListWebhooks(), ResumeWebhook(id: webhook), ReplaceWebhookSecret(id: webhook),
            ListWebhookDeliveries(id: webhook), ResendWebhookEvents(id: webhook), TestWebhook(id: webhook),
            DeleteWebhook(id: webhook),
            ConnectMail(host: "127.0.0.1", port: 25, sender: "office@example.org"), SendTestMail(), ConnectStripe(),
            ConnectFio(), DisconnectService(service: .fio),
        ]
        return [
            ([CreateAPIKey(name: "Script", scopes: [.readWallet]), ListAPIKeys()], .anyMember),
            ([RevokeAPIKey(id: key)], .owner), ([ListEvents(), ListConnections()], .staff), (operators, .operators),
        ]
    }
}
