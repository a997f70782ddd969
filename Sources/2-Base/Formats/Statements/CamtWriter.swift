import CollettaAPI
import Foundation

/// Writes a camt.053.001.02 statement, with which a sandbox plays the bank.
package enum CamtWriter {
    package static func statement(id: String, account: IBAN, opening: Money, day: Day, movements: [Movement]) -> Data {
        var closing = opening
        closing.minor += movements.reduce(0) { $0 + $1.amount.minor }
        let created = "<CreDtTm>\(day)T23:59:59</CreDtTm>"
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>
            <GrpHdr>\(xmlElement("MsgId", id))\(created)</GrpHdr>
            <Stmt>\(xmlElement("Id", id))\(created)
            <Acct><Id><IBAN>\(account)</IBAN></Id><Ccy>\(opening.currency)</Ccy></Acct>
            \(balance("OPBD", opening, day))
            \(balance("CLBD", closing, day))
            \(movements.map(entry).joined(separator: "\n"))
            </Stmt></BkToCstmrStmt></Document>

            """
        return Data(text.utf8)
    }

    private static func balance(_ code: String, _ amount: Money, _ day: Day) -> String {
        "<Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp>\(signed(amount))<Dt><Dt>\(day)</Dt></Dt></Bal>"
    }

    private static func entry(_ movement: Movement) -> String {
        let role = (movement.amount.minor > 0) != movement.isReversal ? "Dbtr" : "Cdtr"
        let account = movement.account.map { "<\(role)Acct><Id>\(xmlElement("IBAN", $0))</Id></\(role)Acct>" } ?? ""
        return """
            <Ntry>\(signed(movement.amount))<RvslInd>\(movement.isReversal)</RvslInd><Sts>BOOK</Sts>\
            <BookgDt><Dt>\(movement.day)</Dt></BookgDt>\(xmlElement("AcctSvcrRef", movement.bankID))<BkTxCd/>\
            <NtryDtls><TxDtls><RltdPties><\(role)>\(xmlElement("Nm", movement.name))</\(role)>\(account)</RltdPties>\
            <RmtInf>\(xmlElement("Ustrd", movement.text.nonEmpty))</RmtInf></TxDtls></NtryDtls></Ntry>
            """
    }

    private static func signed(_ amount: Money) -> String {
        let size = Money(minor: abs(amount.minor), currency: amount.currency).decimal
        return #"<Amt Ccy="\#(amount.currency)">\#(size)</Amt>"#
            + xmlElement("CdtDbtInd", amount.minor < 0 ? "DBIT" : "CRDT")
    }

}
