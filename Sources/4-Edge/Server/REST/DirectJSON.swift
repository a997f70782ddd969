import CollettaAPI
import Formats
import Foundation

/// A value that writes its own JSON. Only the busiest replies do: `Codable` takes half the time of a page of pots.
///
/// A test holds each against its `Codable` form, with every field filled in.
protocol DirectJSON {
    func write(to json: inout JSONBuffer)
}

extension DirectJSON {
    var directJSON: Data {
        var json = JSONBuffer()
        write(to: &json)
        return json.data
    }
}

extension Page: DirectJSON where Item: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.list("items", items)
            json.member("next", next)
            if next == nil { json.append(raw: #","next":null"#) }
        }
    }
}

extension Pot: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("id", id.description)
            json.member("kind", kind.rawValue)
            json.member("title", title)
            json.member("description", description)
            json.list("pictures", pictures.map(\.description))
            json.member("owner", owner)
            json.member("goal", goal)
            json.member("raised", raised)
            json.member("givers", givers)
            json.member("state", state.rawValue)
            json.member("allOrNothing", allOrNothing)
            json.member("visibility", visibility.rawValue)
            json.member("deadline", deadline?.description)
            json.member("createdAt", createdAt.description)
            json.member("takesGifts", takesGifts)
            json.member("isBookmarked", isBookmarked)
            json.member("isTakenDown", isTakenDown)
            json.member("surpriseFor", surpriseFor)
            json.member("isSecret", isSecret)
            json.member("revealAt", revealAt?.description)
            json.member("shopLink", shopLink)
            if let chosenFriends { json.list("chosenFriends", chosenFriends) }
            json.member("warning", warning)
            json.member("organisation", organisation)
            if let mayManage { json.member("mayManage", mayManage) }
            if let awaitsStatement { json.member("awaitsStatement", awaitsStatement) }
        }
    }
}

extension Gift: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("id", id.description)
            json.member("pot", pot)
            json.member("amount", amount)
            json.member("refunded", refunded)
            json.member("method", method.rawValue)
            json.member("state", state.rawValue)
            json.member("anonymous", anonymous)
            json.member("giver", giver)
            json.member("name", name)
            json.member("message", message)
            json.member("createdAt", createdAt.description)
            json.member("paidAt", paidAt?.description)
            json.member("bank", bank)
            json.member("repeated", repeated)
            json.member("refundOwed", refundOwed)
            json.member("key", key)
            json.member("link", link)
            json.member("card", card)
            json.member("bitcoin", bitcoin)
            json.member("claimLink", claimLink)
        }
    }
}

extension CardCheckout: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("checkoutLink", checkoutLink)
            json.member("clientSecret", clientSecret)
            json.member("publishableKey", publishableKey)
            json.member("fee", fee)
            json.member("monthly", monthly?.rawValue)
            json.member("isPlay", isPlay)
        }
    }
}

extension BitcoinPayment: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("state", state.rawValue)
            json.member("address", address)
            json.member("satoshis", satoshis)
            json.member("uri", uri)
            json.member("rate", rate)
            json.member("rateExpiresAt", rateExpiresAt.description)
            json.member("confirmations", confirmations)
            json.member("requiredConfirmations", requiredConfirmations)
            json.member("isPlay", isPlay)
        }
    }
}

extension BankTransfer: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("holder", holder)
            json.member("iban", iban)
            json.member("bic", bic)
            json.member("accountNumber", accountNumber)
            json.member("amount", amount)
            json.member("reference", reference)
            json.member("variableSymbol", variableSymbol)
            json.member("qrText", qrText)
            json.member("lastCheckedAt", lastCheckedAt?.description)
        }
    }
}

extension PotLabel: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("id", id.description)
            json.member("title", title)
            json.member("recipient", recipient)
        }
    }
}

extension OrganisationLabel: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("id", id.description)
            json.member("name", name)
        }
    }
}

extension Person: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("id", id.description)
            json.member("username", username)
            json.member("name", name)
            json.member("photo", photo?.description)
        }
    }
}

extension Money: DirectJSON {
    func write(to json: inout JSONBuffer) {
        json.object { json in
            json.member("minor", minor)
            json.member("currency", currency.description)
        }
    }
}

extension String: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension Int: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension Bool: DirectJSON {
    func write(to json: inout JSONBuffer) { json.append(self) }
}

extension JSONBuffer {
    fileprivate mutating func object(_ members: (inout JSONBuffer) -> Void) {
        append(raw: "{")
        members(&self)
        append(raw: "}")
    }

    /// One that is nil is left out.
    fileprivate mutating func member(_ name: StaticString, _ value: (some DirectJSON)?) {
        guard let value else { return }
        start(name)
        value.write(to: &self)
    }

    fileprivate mutating func list(_ name: StaticString, _ items: [some DirectJSON]) {
        start(name)
        append(raw: "[")
        for item in items {
            separate()
            item.write(to: &self)
        }
        append(raw: "]")
    }

    private mutating func start(_ name: StaticString) {
        separate()
        append(raw: "\"")
        append(raw: name)
        append(raw: "\":")
    }
}
