import CollettaAPI
import Foundation

extension PaymentOrders {
    /// Fio banka's own import format. Nil unless every order is in crowns to a Czech account, or in euros.
    var fioXML: Data? {
        guard let own = account.domesticNumber else { return nil }
        let transactions = orders.compactMap { order -> String? in
            let symbol = order.invoiceReference.flatMap { Int(digits: $0.utf8) != nil && $0.count <= 10 ? $0 : nil }
            let start =
                "<accountFrom>\(own)</accountFrom><currency>\(currency)</currency><amount>\(order.amount.decimal)</amount>"
            let end = "<vs>\(symbol ?? String(order.reference.number))</vs><date>\(day)</date>"
            if currency.description == "CZK", account.isCzech,
                let number = order.account.czechNumber?.split(separator: "/")
            {
                return """
                    <DomesticTransaction>\(start)<accountTo>\(number[0])</accountTo><bankCode>\(number[1])</bankCode>\(end)\
                    \(xmlElement("messageForRecipient", order.message()))</DomesticTransaction>
                    """
            }
            guard currency == .euro else { return nil }
            return
                "<T2Transaction>\(start)<accountTo>\(order.account)</accountTo>\(end)\(Self.euroTexts(of: order))</T2Transaction>"
        }
        guard transactions.count == orders.count else { return nil }
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Import xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" \
            xsi:noNamespaceSchemaLocation="http://www.fio.cz/schema/importIB.xsd"><Orders>
            \(transactions.joined(separator: "\n"))
            </Orders></Import>

            """
        return Data(text.utf8)
    }

    /// Fio refuses a whole batch for one accent in a euro order.
    private static func euroTexts(of order: Order) -> String {
        let fields = [
            ("benefName", order.name), ("benefStreet", order.address?.street), ("benefCity", order.address?.town),
            ("benefCountry", order.address?.country), ("remittanceInfo1", order.invoiceReference ?? order.purpose),
            ("remittanceInfo2", order.reference.creditorReference),
        ]
        return fields.map { xmlElement($0, $1?.inSEPALetters.cut(toScalars: 35).oneLine.nonEmpty) }.joined()
    }
}

/// What Fio answers to an import.
package struct FioReceipt {
    package private(set) var errorCode: Int?
    package private(set) var batchID: String?
    package private(set) var messages: [String] = []

    /// It is empty for anything that is not such an answer.
    package init(_ data: Data) {
        var code: Int? = nil
        var id: String? = nil
        var texts: [String] = []
        try? XMLReader.read(utf8: TextFile.decode(data).utf8) { node, _ in
            if node.name == "errorCode" { code = code ?? node.text.flatMap { Int($0) } }
            if node.name == "idInstruction" { id = node.text }
            if node.name == "message", node.attributes["status"] != "ok", let text = node.text { texts.append(text) }
            return false
        }
        errorCode = code
        batchID = id
        messages = texts
    }
}
