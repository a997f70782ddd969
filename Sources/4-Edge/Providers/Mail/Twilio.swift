import Foundation
import Kernel
import Networking

package struct Twilio: SMSSender {
    package let client: HTTPClient
    package let baseURL: String
    package let account: String
    package let token: String
    /// A number, a name, or the id of a messaging service.
    package let sender: String

    package init(client: HTTPClient, baseURL: String, account: String, token: String, sender: String) {
        self.client = client
        self.baseURL = baseURL
        self.account = account
        self.token = token
        self.sender = sender
    }

    package func send(_ text: String, to phone: String) throws {
        let isService = sender.hasPrefix("MG") && sender.count == 34
        // A code that arrives after ten minutes is of no use.
        let form = URLEncoding.query([
            "To": phone, isService ? "MessagingServiceSid" : "From": sender, "Body": text, "ValidityPeriod": "600",
        ])
        let reply = try client.send(
            .init(
                url: "\(baseURL)/2010-04-01/Accounts/\(URLEncoding.encode(account))/Messages.json",
                body: Data(form.utf8),
                headers: ["Authorization": HTTPClient.basicAuthorization(user: account, password: token)]))
        // Its message may quote the number, so only its code is passed on.
        guard reply.status == 201 else {
            throw ServiceFailure(
                description: "Twilio answered \(reply.status) \(reply.json?["code"]?.text ?? "")",
                retryAfterSeconds: reply.retryAfterSeconds)
        }
    }
}
