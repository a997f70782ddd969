import CollettaAPI

/// One `TxDtls`: a payment inside an entry.
struct CamtDetail {
    private var amounts: [Money]
    private var direction: String?
    private var bankID: String?
    private var endToEndID: String?
    private var isReturn: Bool
    private var debtor: (name: String?, account: String?)
    private var creditor: (name: String?, account: String?)
    private(set) var text: String

    init(_ node: XMLNode) {
        let places = [node["Amt"]] + ["TxAmt", "CntrValAmt", "InstdAmt"].map { node["AmtDtls", $0, "Amt"] }
        amounts = places.compactMap { amount in
            guard let text = amount?.text, let currency = amount?.attributes["Ccy"].flatMap({ Currency($0.squeezed) })
            else { return nil }
            return Money(decimal: text, currency: currency)
        }
        direction = node["CdtDbtInd"]?.text?.uppercased()
        bankID = Movement.identifier(node["Refs", "AcctSvcrRef"]?.text)
        endToEndID = Movement.identifier(node["Refs", "EndToEndId"]?.text)
        isReturn = node["RtrInf"] != nil

        func party(_ role: String) -> (String?, String?) {
            let names = [role, "Ultmt" + role].lazy.compactMap {
                (node["RltdPties", $0, "Nm"] ?? node["RltdPties", $0, "Pty", "Nm"])?.text
            }
            return (names.first?.cut(toScalars: 140), Self.account(node["RltdPties", role + "Acct"]))
        }
        debtor = party("Dbtr")
        creditor = party("Cdtr")
        let remittance =
            node.all("RmtInf", "Strd", "CdtrRefInf", "Ref") + node.all("RmtInf", "Ustrd")
            + node.all("RmtInf", "Strd", "AddtlRmtInf") + node.all("AddtlTxInf")
        text = remittance.compactMap(\.text).joined(separator: " ").cut(toScalars: Movement.maximumTextLength)
    }

    /// Its amount in the entry's currency, if it states one. With no direction of its own it has the entry's.
    func signedMinor(inEntryOf entry: Money) -> Int? {
        let isDebit = direction.map { $0 == "DBIT" } ?? (entry.minor < 0)
        return amounts.first { $0.currency == entry.currency }.map { isDebit ? -$0.minor : $0.minor }
    }

    func describing(_ movement: Movement) -> Movement {
        var described = movement
        described.bankID = bankID ?? movement.bankID
        described.endToEndID = endToEndID
        described.isReversal = movement.isReversal || isReturn
        // A reversal keeps the parties of the payment that it undoes.
        let isFromDebtor = (movement.amount.minor > 0) != described.isReversal
        (described.name, described.account) = isFromDebtor ? debtor : creditor
        // The entry's description may be the only place where the bank put the payer's message.
        if !text.contains(movement.text) || text.isEmpty {
            described.text = (movement.text.contains(text) ? movement.text : text + " " + movement.text).oneLine
        } else {
            described.text = text
        }
        return described
    }

    static func account(_ node: XMLNode?) -> String? {
        (node?["Id", "IBAN"] ?? node?["Id", "Othr", "Id"] ?? node?["Id", "PrtryAcct", "Id"] ?? node?["Id", "BBAN"])?
            .text?.cut(toScalars: 70)
    }

}
