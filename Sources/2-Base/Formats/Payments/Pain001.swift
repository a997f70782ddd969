import CollettaAPI
import Foundation

extension PaymentOrders {
    /// ISO 20022 pain.001.001.09, or .03. In euros it is a SEPA credit transfer, in SEPA's character set.
    func pain001(isVersion3: Bool) -> Data {
        let total = Money(minor: orders.reduce(0) { $0 + $1.amount.minor }, currency: currency)
        let sums = "<NbOfTxs>\(orders.count)</NbOfTxs><CtrlSum>\(total.decimal)</CtrlSum>"
        let bank = bic.map { xmlElement(isVersion3 ? "BIC" : "BICFI", $0) } ?? "<Othr><Id>NOTPROVIDED</Id></Othr>"
        let ownAddress = orders.contains(where: needsAddresses) ? address : nil
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.001.001.\(isVersion3 ? "03" : "09")"><CstmrCdtTrfInitn>
            <GrpHdr><MsgId>\(reference.creditorReference)</MsgId><CreDtTm>\(createdAt.description.prefix(19))Z</CreDtTm>\
            \(sums)<InitgPty>\(party(holder, at: nil))</InitgPty></GrpHdr>
            <PmtInf><PmtInfId>\(reference.creditorReference)</PmtInfId><PmtMtd>TRF</PmtMtd>\(sums)\
            \(isSEPA ? "<PmtTpInf><SvcLvl><Cd>SEPA</Cd></SvcLvl></PmtTpInf>" : "")
            <ReqdExctnDt>\(isVersion3 ? "\(day)" : "<Dt>\(day)</Dt>")</ReqdExctnDt><Dbtr>\(party(holder, at: ownAddress))</Dbtr>
            <DbtrAcct><Id><IBAN>\(account)</IBAN></Id></DbtrAcct><DbtrAgt><FinInstnId>\(bank)</FinInstnId></DbtrAgt>
            <ChrgBr>\(isSEPA ? "SLEV" : "SHAR")</ChrgBr>
            \(orders.map(transfer).joined(separator: "\n"))
            </PmtInf></CstmrCdtTrfInitn></Document>

            """
        return Data(text.utf8)
    }

    private var isSEPA: Bool { currency == .euro }

    private func needsAddresses(_ order: Order) -> Bool {
        Corridor(from: account, to: order.account, currency: currency).needsAddresses
    }

    private func transfer(_ order: Order) -> String {
        let structured = order.invoiceReference.flatMap(Self.creditorReference).map {
            "<Strd><CdtrRefInf><Tp><CdOrPrtry><Cd>SCOR</Cd></CdOrPrtry><Issr>ISO</Issr></Tp><Ref>\($0)</Ref></CdtrRefInf></Strd>"
        }
        return """
            <CdtTrfTxInf><PmtId><EndToEndId>\(order.reference.creditorReference)</EndToEndId></PmtId>\
            <Amt><InstdAmt Ccy="\(currency)">\(order.amount.decimal)</InstdAmt></Amt>\
            <Cdtr>\(party(order.name, at: order.address))</Cdtr><CdtrAcct><Id><IBAN>\(order.account)</IBAN></Id></CdtrAcct>\
            <RmtInf>\(structured ?? xmlElement("Ustrd", order.message(spelling: spelt)))</RmtInf></CdtTrfTxInf>
            """
    }

    /// The address is structured, since banks refuse lines of free text from November 2026.
    private func party(_ name: String, at address: PostalAddress?) -> String {
        func element(_ tag: String, _ text: String, atMost limit: Int) -> String {
            xmlElement(tag, spelt(text).cut(toScalars: limit).nonEmpty)
        }
        let place = address.map {
            element("StrtNm", $0.street, atMost: 70) + element("PstCd", $0.postalCode, atMost: 16)
                + element("TwnNm", $0.town, atMost: 35) + xmlElement("Ctry", $0.country)
        }
        return element("Nm", name, atMost: 70) + (place.map { "<PstlAdr>\($0)</PstlAdr>" } ?? "")
    }

    private func spelt(_ text: String) -> String { isSEPA ? text.inSEPALetters : text }

    private static func creditorReference(_ text: String) -> String? {
        let squeezed = text.squeezed
        let body = String(squeezed.dropFirst(4))
        return (1...21).contains(body.count) && squeezed == "RF" + checkDigits(prefix: "RF", body: body) + body
            ? squeezed : nil
    }
}
