import CollettaAPI

/// Words that banks use in their tables, as `SearchText` folds them.
///
/// Phrases are separated by commas. One matches whole words, or part of a word on the side where it has a `*`.
/// With a `=` in front it must be the whole text.
struct Vocabulary: ExpressibleByStringLiteral {
    private let patterns: [[UInt8]]

    /// A cell, made ready to be matched.
    struct Text {
        fileprivate let bytes: [UInt8]

        init(_ cell: String) {
            let whole = cell.cut(toScalars: 200)
            let spellings = Set([whole, Self.splittingCamelCase(whole)]).map {
                SearchText.words($0).joined(separator: " ")
            }
            bytes = Array("= \(spellings.joined(separator: " = ")) =".utf8)
        }

        /// "AccountName" is two words, but "PayPal" is one, so both spellings are matched.
        private static func splittingCamelCase(_ text: String) -> String {
            var split: [UInt8] = []
            for byte in text.utf8 {
                if (0x41...0x5A).contains(byte), (0x61...0x7A).contains(split.last ?? 0) { split.append(0x20) }
                split.append(byte)
            }
            return String(decoding: split, as: UTF8.self)
        }
    }

    init(stringLiteral phrases: String) {
        patterns = phrases.split { $0 == "," || $0 == "\n" }.map { piece in
            let phrase = String(piece).oneLine
            let words = SearchText.words(phrase).joined(separator: " ")
            if phrase.hasPrefix("=") { return Array("= \(words) =".utf8) }
            return Array(((phrase.hasPrefix("*") ? "" : " ") + words + (phrase.hasSuffix("*") ? "" : " ")).utf8)
        }
    }

    func matches(_ text: Text) -> Bool {
        patterns.contains { pattern in
            pattern.count <= text.bytes.count
                && (0...text.bytes.count - pattern.count).contains { text.bytes[$0...].starts(with: pattern) }
        }
    }

    func matches(_ cell: String) -> Bool { !cell.isEmpty && matches(Text(cell)) }
}

/// Titles of columns.
extension Vocabulary {
    static let date: Vocabulary = """
        *date, *datum*, data, fecha, *dato, dag, *dagen, day, time, timestamp, created, posted, cleared, completed
        *tag, buchung, gebucht, verbucht, wertstellung, valuta, *paiva, bokford, bogfort, tarih, дата, 日, when, f valor
        """
    static let bookingDate: Vocabulary = """
        book*, buchung*, gebucht, post, posted, posting, completed, cleared, settle*, zauctov*, ksiegow*, comptab*
        contab*, boek*, bokf*, bogf*, kirjaus*, konyvel*
        """
    static let otherDate: Vocabulary = """
        value, valuta*, wert*, valeur, valor, rente*, waluty, interest, arvo*, due, mandat*, expir*, statement, started
        """

    static let amount: Vocabulary = """
        amount, amt, *betrag*, umsatz, montant, importe, importo, *bedrag*, castka, objem, suma, ciastka, kwota, belopp
        belob, belop, *maara, summa, osszeg, tutar, сумма, сума, 金額, znesek, iznos, montante, quantia, cantidad
        """
    /// These count only where no column has a plainer title.
    static let vagueAmount: Vocabulary = "value, valor, sum, total, gross, brutto, wert, obrat, mutatie, monto, price"
    static let bookedAmount: Vocabulary = """
        booked, billing, billed, account currency, zauctovana, mene uctu, walucie rachunku, kontowahrung
        """
    /// It is the booked amount beside a fee, but not beside a tax.
    static let netAmount: Vocabulary = "net, netto, neto, liquido"
    static let minorUnits: Vocabulary = "cent, cents, minor"
    /// Money out beside a column of money in, and otherwise any amount.
    static let payment: Vocabulary = "=payment, =payments, payment amount"
    static let credit: Vocabulary = """
        avere, zugang, alacak, kreedit, paid into
        credit, credits, credito, creditos, cr, deposit*, money in, paid in, =in, inflow, income, receipts, received
        gutschrift*, haben, eingang, eingange, einnahme*, einzahlung*, entrate, accredit*, abono*, ingreso*, haber
        bij, prijem, prijmy, kredit, uznani*, wplyw*, insatt*, innskudd, inn, ind, indsat, 入金, 預り, 預入, приход
        """
    static let debit: Vocabulary = """
        debit, debits, debito, debitos, debet, dr, withdraw*, money out, paid out, =out, outflow, expense*, spent
        =payment, =payments, payment amount, lastschrift*, belastung*, soll, ausgang, ausgange, ausgabe*, auszahlung*
        uscite, addebit*, cargo*, debe, gasto*, af, vydaj*, obciazeni*, wydatki, uttag, uttak, ut, ud, haevet, 出金
        引出, 支払, расход, dare, abgang, borc, deebet
        """
    static let balance: Vocabulary = """
        *balance, bal, *saldo*, solde, kontostand, zustatek, zostatok, egyenleg, bakiye, остаток, 残高, disponible
        guthaben, sold
        """
    static let fee: Vocabulary = """
        fee, fees, gebuhr*, gebuehr*, entgelt*, spesen, poplat*, frais, comision, commission*, prowizja, tarifa, kosten
        """
    /// Figures that are not what the account gained or lost.
    static let sideFigure: Vocabulary = """
        origin*, orig, ursprung*, urspruenglich*, puvodni, foreign, fremd*, local, instructed, exchange, *kurs, koers
        rate, tax, vat, mwst, limit, oorspr*, oorspronkelijk*, einzelbetrag, sous montant, individual, auslagen*
        cashback, quantity
        """
    /// What names something, although it may be written in digits.
    static let label: Vocabulary = """
        number, no, nr, num, id, ref*, *nummer, cislo, code, kod, card, type, indicator, account, konto, iban, symbol
        """
    static let direction: Vocabulary = """
        type, typ, *art, tipo, indicator, direction, sign, debit, credit, debet, soll, haben, s h, d c, c d, dc, dr, cr
        af, bij, sens, segno, *kennzeichen, cdtdbtind
        """
    static let card: Vocabulary = "card member, cardmember, card holder, cardholder, card no, card number, purchased by"
    static let sign: Vocabulary = "sign, segno, sens, direction, vorzeichen, indicator"
    static let merchant: Vocabulary = "card, merchant"
    /// In the header of a small table of totals, above the real one.
    static let summary: Vocabulary = """
        from, to, von, bis, od, do, period*, total, opening, closing, start, end, initial, final, pocatecni, konecny
        """

    static let payer: Vocabulary = """
        payer, sender, debtor, remitter, auftraggeber, *pflichtige*, absender, platce, nadawc*, avsandare, maksaja
        """
    static let payee: Vocabulary = """
        payee, recipient, beneficiar*, receiver, creditor, *empfanger*, *empfaenger*, begunstigte*, beguenstigte*
        odbiorc*, mottagare, mottaker, saaja*
        """
    static let otherParty: Vocabulary = """
        counter*, partner*, gegen*, tegen*, protiuc*, protistran*, contrepartie, kontrahent*, merchant, *beteiligte*
        """
    static let account: Vocabulary = """
        iban, account, *konto, *kontonummer, *rekening, compte, ucet, uctu, protiucet, protiuctu, rachun*, cuenta
        bankovni spojeni, bankove spojenie
        """
    static let ownAccount: Vocabulary = "auftragskonto, auftraggeberkonto, own account, eigen*, iban bban"
    static let name: Vocabulary = "*name, naam, nom, nombre, nome, nazev, nazov, nazwa, navn, namn, nimi"

    /// The first that fits counts.
    static let descriptions: [(TableLayout.Role, Vocabulary)] = [
        (
            .ignored,
            "mandat*, machtiging*, glaubiger*, glaeubiger*, creditor id, categor*, kategor*, bic, swift, blz, bankleitzahl"
        ),
        (.ignored, "bank name, nazev banky, account name, nazev uctu, bezeichnung auftragskonto, bankname"),
        (.ignored, "kontoname, kontobezeichnung, rekeningnaam, nom du compte, nombre de cuenta, email, e mail"),
        (.variableSymbol, "vs, variabilni*, variabilny*, variable symbol"),
        (.bankCode, "kod banky, bank code"),
        (.status, "*status, state, stav, statut, estado, stato, statusz, durum, статус, =info, =pending"),
        (
            .status,
            "=tila, =situacion, allapot, =stan, stare, staatus, situacao, =etat, zustand, toestand, tilstand, statuss, busena"
        ),
        (
            .currency,
            "currency, ccy, wahrung, waehrung, whrg, devise, monn*, munt*, mena, waluta, moneda, divisa, valuta"
        ),
        (
            .id,
            """
            =id, transaction id, transactionid, trans id, fitid, id transakce, id pohybu, id operace, transaktions id
            transaktions nr, transaktionsnummer, n de transaction, transaction number, transaction no, unique id
            """
        ),
        (
            .text,
            """
            descri*, *text, *tekst, detail*, memo, note*, narrat*, *referen*, ref, message, purpose, remittance
            particulars, comment*, verwendungszweck, *beschreibung, mitteilung*, libelle, communication, motif, concepto
            causale, omschrijving*, mededeling*, *kenmerk, zprava, sprava, poznamka, popis, tytul*, opis*, meddelande
            *zweck, vwz*, reason, remark*, informac*, av pole, historico, forklaring, selgitus, otsikko
            melding, viesti, viite*, kozlemeny, 摘要, 内容, описание, назначение
            """
        ),
    ]
}

/// What cells say.
extension Vocabulary {
    static let moneyIn: Vocabulary = """
        =c, =cr, =crdt, =credit, =credito, =k, =kredit, =h, =haben, =bij, =in, =incoming, =deposit, =income, =eingang
        =gutschrift, =einnahme, =prijem, =prichozi, =uznanie, =abono, =ingreso, =entrata, =入金, =refund
        """
    static let moneyOut: Vocabulary = """
        =d, =db, =dr, =dbit, =debit, =debito, =debet, =s, =soll, =af, =out, =outgoing, =withdrawal, =expense, =ausgang
        =lastschrift, =belastung, =ausgabe, =vydaj, =odchozi, =obciazenie, =cargo, =gasto, =uscita, =出金, =purchase
        """
    static let spending: Vocabulary = """
        debit, withdrawal, purchase, =sale, =fee, =charge, =atm, =pos, card payment, lastschrift, kartenzahlung
        abbuchung, belastung, ausgang, outgoing, odchozi, prelevement, retrait
        """
    /// The title of a status, unless its column holds money.
    static let outcome: Vocabulary = "=outcome, =result, =ergebnis, =resultat, =resultado, =esito, =vysledek"
    static let yes: Vocabulary = "=yes, =y, =true, =1, =x, =ja, =j, =oui, =si, =sim, =ano, =tak, =kylla, =igen, =да"
    static let no: Vocabulary = "=no, =n, =false, =0, =nein, =nee, =nej, =nei, =non, =nao, =ne, =nie, =ei, =nem, =нет"
    static let cardRepayment: Vocabulary = "payment thank you, payment received, autopay, =payment"
    static let notBooked: Vocabulary = """
        pending, processing, reserv*, authori*, scheduled, uncleared, unposted, not booked, on hold, declined, denied
        failed, rejected, reverted, cancel*, vorgemerkt*, vormerk*, =offen, ausstehend, abgelehnt, nicht gebucht
        en attente, en cours, pendiente, non contabilizzato, autorizzato, blokace, blokada, cekajici, nezauctov*
        oczekuj*, prel, varaus, =pdng, venter, afventer, gereserveerd, in behandeling, rezervac*, в обработке
        odottaa, fuggoben, retenid*
        """
    static let booked: Vocabulary = """
        booked, posted, complete*, cleared, settled, executed, success*, paid, done, processed, reconciled, confirmed
        gebucht*, verbucht, ausgefuhrt, abgeschlossen, geboekt, comptabilise, contabilizzato, zauctovano, provedeno
        udfort, utfort, bokfort, bokford, zaksiegowan*, zrealizowan*, zauctovan*, proveden*, dokonceno, eseguit*, effectue*
        termine*, contabilizado, realizad*, completad*, voltooid, uitgevoerd, approved, accepted, book, ok
        toteutunut, liquidad*, kirjattu, konyvelt
        """
    static let total: Vocabulary = """
        total*, subtotal, sum, summe*, *summe, gesamt*, totaal, celkem, soucet, suma, razem, summa, i alt, 合計, итого
        """
}
