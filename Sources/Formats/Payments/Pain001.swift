import CollettaAPI
import Foundation

extension PaymentOrders {
    /// ISO 20022 pain.001.001.09. In euros it is a SEPA credit transfer, in SEPA's character set.
    package var pain001: Data {
        let total = Money(minor: orders.reduce(0) { $0 + $1.amount.minor }, currency: currency)
        let sums = "<NbOfTxs>\(orders.count)</NbOfTxs><CtrlSum>\(total.decimal)</CtrlSum>"
        let bank = bic.map { xmlElement("BICFI", $0) } ?? "<Othr><Id>NOTPROVIDED</Id></Othr>"
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.001.001.09"><CstmrCdtTrfInitn>
            <GrpHdr><MsgId>\(reference.creditorReference)</MsgId><CreDtTm>\(createdAt.description.prefix(19))Z</CreDtTm>\
            \(sums)<InitgPty>\(name(holder))</InitgPty></GrpHdr>
            <PmtInf><PmtInfId>\(reference.creditorReference)</PmtInfId><PmtMtd>TRF</PmtMtd>\(sums)\
            \(isSEPA ? "<PmtTpInf><SvcLvl><Cd>SEPA</Cd></SvcLvl></PmtTpInf>" : "")
            <ReqdExctnDt><Dt>\(day)</Dt></ReqdExctnDt><Dbtr>\(name(holder))</Dbtr>
            <DbtrAcct><Id><IBAN>\(account)</IBAN></Id></DbtrAcct><DbtrAgt><FinInstnId>\(bank)</FinInstnId></DbtrAgt>
            <ChrgBr>\(isSEPA ? "SLEV" : "SHAR")</ChrgBr>
            \(orders.map(transfer).joined(separator: "\n"))
            </PmtInf></CstmrCdtTrfInitn></Document>

            """
        return Data(text.utf8)
    }

    private var isSEPA: Bool { currency == .euro }

    private func transfer(_ order: Order) -> String {
        let structured = order.invoiceReference.flatMap(Self.creditorReference).map {
            "<Strd><CdtrRefInf><Tp><CdOrPrtry><Cd>SCOR</Cd></CdOrPrtry><Issr>ISO</Issr></Tp><Ref>\($0)</Ref></CdtrRefInf></Strd>"
        }
        return """
            <CdtTrfTxInf><PmtId><EndToEndId>\(order.reference.creditorReference)</EndToEndId></PmtId>\
            <Amt><InstdAmt Ccy="\(currency)">\(order.amount.decimal)</InstdAmt></Amt>\
            <Cdtr>\(name(order.name))</Cdtr><CdtrAcct><Id><IBAN>\(order.account)</IBAN></Id></CdtrAcct>\
            <RmtInf>\(structured ?? xmlElement("Ustrd", order.message(spelling: spelt)))</RmtInf></CdtTrfTxInf>
            """
    }

    /// A name with no Latin letter goes as it is, since the bank may know it so.
    private func name(_ name: String) -> String {
        let latin = spelt(name)
        return xmlElement("Nm", (latin.contains(where: \.isLetter) ? latin : name).cut(toScalars: 70))
    }

    private func spelt(_ text: String) -> String {
        guard isSEPA else { return text }
        return text.map { character -> String in
            if character.isASCII, character.isLetter || character.isNumber || "/-?:().,'+".contains(character) {
                return String(character)
            }
            if character == "&" { return "+" }
            let folded = SearchText.words(String(character)).joined().squeezed
            return folded.isEmpty ? " " : character.isUppercase ? folded : folded.lowercased()
        }.joined().oneLine
    }

    private static func creditorReference(_ text: String) -> String? {
        let squeezed = text.squeezed
        let body = String(squeezed.dropFirst(4))
        return (1...21).contains(body.count) && squeezed == "RF" + checkDigits(prefix: "RF", body: body) + body
            ? squeezed : nil
    }
}
