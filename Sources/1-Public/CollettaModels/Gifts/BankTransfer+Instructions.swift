import CollettaAPI

extension BankTransfer {
    func instructions(_ t: Words) -> [(label: String, value: String)] {
        let lines = [
            (t("Account holder"), holder), (t("IBAN"), iban), (t("BIC"), bic), (t("Account number"), accountNumber),
            (t("Amount"), amount.map(t.money)),
            (t("Reference"), reference), (t("Variable symbol"), variableSymbol),
        ]
        return lines.compactMap { label, value in value.map { (label, $0) } }
    }
}
