import Banking
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Office

/// Fio banka's API. The token is part of each address, so no address and no answer's body is ever passed on.
package struct Fio: BankConnection {
    package static let standardURL = "https://fioapi.fio.cz/v1/rest"

    package let client: HTTPClient
    package let baseURL: String
    package let token: String

    package init(client: HTTPClient, baseURL: String, token: String) {
        self.client = client
        self.baseURL = baseURL
        self.token = token
    }

    package func statement(from: Day, through: Day) throws -> Data {
        let reply = try askForStatement(from: from, through: through)
        guard reply.status == 200, reply.body.first(where: { $0 > 0x20 && $0 < 0x7F }) == UInt8(ascii: "{") else {
            throw ServiceFailure(description: Self.reason(status: reply.status))
        }
        return reply.body
    }

    /// Finds out which account the token reads. It throws a `Problem` for the operator who typed it.
    func tryToken(on day: Day) throws -> FioFinding {
        let silence = Problem(.unreachable, "Fio does not answer just now. Try again in a minute.")
        guard let reply = try? askForStatement(from: day, through: day) else { throw silence }
        if reply.status == 409 {
            throw Problem(.wrongState, "Fio takes one request in 30 seconds. Try again in a moment.")
        }
        if reply.status == 404 || reply.status == 500 {
            throw Problem.invalid("token", "Fio does not know this token. A new one works after about five minutes.")
        }
        guard reply.status == 200, let statement = try? StatementFile(reading: reply.body).statements.first,
            let account = statement.account, let currency = statement.currency
        else { throw silence }
        return FioFinding(account: account, currency: currency)
    }

    private func askForStatement(from: Day, through: Day) throws -> HTTPClient.Reply {
        let address = "\(baseURL)/periods/\(token)/\(from)/\(through)/transactions.json"
        return try client.send(.init(url: address, timeoutSeconds: 60, limitBytes: UploadStatement.maximumFileBytes))
    }

    package func send(orders: Data) -> OrderOutcome {
        let boundary = "colletta" + Randomness.system.token()
        func part(_ disposition: String, _ content: Data) -> Data {
            Data("--\(boundary)\r\nContent-Disposition: form-data; \(disposition)\r\n\r\n".utf8) + content
                + Data("\r\n".utf8)
        }
        let fields = [("token", token), ("type", "xml"), ("lng", "en")].map { part("name=\"\($0)\"", Data($1.utf8)) }
        let file = part("name=\"file\"; filename=\"orders.xml\"\r\nContent-Type: text/xml", orders)
        let request = HTTPClient.Request(
            url: baseURL + "/import/", body: Data((fields + [file, Data("--\(boundary)--\r\n".utf8)]).joined()),
            headers: ["Content-Type": "multipart/form-data; boundary=" + boundary], timeoutSeconds: 25)
        do {
            return outcome(of: try client.send(request))
        } catch {
            return .unknown(reason: "Fio did not answer: \(error).")
        }
    }

    private func outcome(of reply: HTTPClient.Reply) -> OrderOutcome {
        if reply.status == 409 { return .tooSoon }
        let receipt = FioReceipt(reply.body)
        let words = receipt.messages.prefix(5).joined(separator: " ").replacing(token, with: "").cut(toScalars: 400)
        switch receipt.errorCode {
        case 0, 2:
            guard reply.status == 200, receipt.errorCode == 0 || receipt.batchID != nil else {
                return .unknown(reason: Self.reason(status: reply.status))
            }
            return .accepted(
                note: [receipt.batchID.map { "Batch \($0)." }, words.nonEmpty].compactMap { $0 }.joined(separator: " ")
                    .nonEmpty)
        case 1, 11, 12, 13, 14:
            // With a batch id, some of the orders may be waiting at the bank all the same.
            let reason = "Fio answered with error \(receipt.errorCode ?? 0). \(words)".oneLine
            return receipt.batchID == nil ? .refused(reason: reason) : .unknown(reason: reason)
        default: return .unknown(reason: Self.reason(status: reply.status))
        }
    }

    private static func reason(status: Int) -> String {
        let meanings = [
            200: "Its answer could not be read.", 404: "The token is malformed.",
            409: "Something else used the token in the last 30 seconds.",
            413: "There are more than 50,000 movements. Upload them as files.",
            422: "It gives only the last 90 days. Upload older ones as files.",
            500: "The token is wrong or has expired, or the bank has a fault.",
        ]
        return "Fio answered \(status). \(meanings[status] ?? "")".oneLine
    }
}
