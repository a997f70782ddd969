import CollettaAPI
import Cryptography
import Foundation
import Markup
import Networking

@testable import Formats

/// The readers of short texts. An input is a reader's name, a space and the value.
enum Values {
    static func read(_ input: Data) throws {
        let (reader, data, text) = input.named
        switch reader {
        case "typed": try typedAmount(text, in: data.choice(of: currencies), mark: data.choice(of: [".", ","]))
        case "decimal": decimal(text, in: data.choice(of: currencies))
        case "cell": cell(text)
        case "time": time(text)
        case "category": printsBack(MerchantCategory.self, text)
        case "iban": account(text)
        case "reference": reference(text)
        case "card": _ = CardNumber.isFound(in: text)
        case "mail": mail(text)
        case "link": link(text)
        case "words": words(text)
        case "story": story(text)
        case "wishes": _ = WishLine.lines(of: text, currency: .euro, decimalMark: ".")
        case "query": query(data)
        case "path": _ = router.match("GET", text)
        case "cookie": _ = HTTPRequest(method: "GET", path: "/", headers: ["cookie": text]).cookie("session")
        case "address": address(text)
        case "agent": check(UserAgent(text).name?.count ?? 0 <= 30, "a client's name is short")
        case "base64": Data(base64URL: text).map { check(Data(base64URL: $0.base64URL) == $0, "bytes print back") }
        case "authenticator": _ = AuthenticatorData(data)
        case "attestation": _ = AuthenticatorData(attestationObject: data)
        case "key": _ = PublicKey(p256: data)
        case "signature": try signature(data)
        default: break
        }
    }

    private static let currencies = ["EUR", "CZK", "JPY", "KWD", "USD"].compactMap(Currency.init)
    private static let ownAccount = IBAN("CZ6508000000192000145399")
    private static let router = ["/", "/p/{id}", "/p/new", "/v1/pots/{id}/gifts/{gift}"].reduce(into: Router<String>())
    {
        $0.add("GET", $1, $1)
    }

    private static func printsBack<Value: TextValue>(_ type: Value.Type, _ text: String) {
        guard let value = Value(text) else { return }
        check(Value(value.description) == value, "\(value) reads back as the same \(type)")
    }

    private static func typedAmount(_ text: String, in currency: Currency, mark: String) throws {
        let money = try unlessRefused { try Money(typed: text, currency: currency, decimalMark: mark, field: "amount") }
        guard let money else { return }
        check(abs(money.minor) <= Money.maximumMinor, "\(money) is within the limit")
        let again = try Money(typed: money.description, currency: currency, decimalMark: ".", field: "amount")
        check(again == money, "\(money) can be typed as it is printed")
    }

    private static func decimal(_ text: String, in currency: Currency) {
        let number = Int(decimal: text, places: currency.decimals)
        let cut = Int(decimal: text, places: currency.decimals, cutting: true)
        check(number == nil || number == cut, "cutting changes no exact number")
        guard let money = Money(decimal: text, currency: currency) else { return }
        check(Money(decimal: money.decimal, currency: currency) == money, "\(money) prints back")
        check(number == money.minor || text.hasPrefix("."), "both readers of decimals agree")
    }

    private static func cell(_ text: String) {
        if let amount = WrittenAmount(text) {
            check(abs(amount.roughly) <= 10 * Money.maximumMinor, "a cell's amount is within the limit")
        }
        let days = TableLayout.DateOrder.allCases.compactMap { WrittenDate(text, isExpected: true)?.day($0) }
        check(days.allSatisfy { (1970...2199).contains($0.parts.year) }, "a cell's date is plausible")
        _ = RowLabel(text)
    }

    private static func time(_ text: String) {
        printsBack(Day.self, text)
        printsBack(TimeOfDay.self, text)
        printsBack(Timestamp.self, text)
    }

    private static func account(_ text: String) {
        _ = ownAccount?.isNamed(by: text)
        guard let iban = IBAN(text) else { return }
        check(IBAN(iban.description.inGroupsOfFour) == iban && iban.isNamed(by: text), "\(iban) prints back")
        _ = iban.czechNumber
    }

    private static func reference(_ text: String) {
        for reference in PaymentReference.found(in: text) + PaymentReference.resembling(text).prefix(1) {
            check(PaymentReference.found(in: reference.creditorReference).contains(reference), "it is found again")
        }
    }

    private static func mail(_ text: String) {
        guard let address = EmailAddress(text)?.text else { return }
        check(EmailAddress(address)?.text == address, "\(address) prints back")
        check(address.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F && !"<>,".utf8.contains($0) }, "it is safe in SMTP")
    }

    private static func link(_ text: String) {
        _ = HTTPClient.hostAndPort(of: text)
        guard let address = WebAddress(within: text)?.text else { return }
        check(WebAddress(address) != nil && address.utf8.first.map { $0 | 0x20 } == UInt8(ascii: "h"), "it is a link")
    }

    private static func story(_ text: String) {
        let html = String(decoding: Markdown(text).html.bytes, as: UTF8.self)
        let known =
            #/</?(p|h2|h3|blockquote|ul|ol|li|em|strong|code|hr|br|a)( class=\x22prose\x22| start=\x22[0-9]+\x22)?>/#
        let link = #/(?i)<a href=\x22(https?://|mailto:|/)[^\x22<>]*\x22 rel=\x22nofollow ugc noreferrer\x22>/#
        let rest = html.replacing(known.matchingSemantics(.unicodeScalar), with: "")
            .replacing(link.matchingSemantics(.unicodeScalar), with: "")
        check(!rest.utf8.contains(UInt8(ascii: "<")), "a story has only known tags")
    }

    private static func words(_ text: String) {
        check(text.oneLine.oneLine == text.oneLine, "one line stays as it is")
        check(SearchText.words(text).allSatisfy { !$0.isEmpty && !$0.utf8.contains(0x20) }, "words have no spaces")
        var writer = CSVWriter()
        writer.add([.text(text), .text("end")])
        var reader = CSVReader(delimiter: UInt8(ascii: ","))
        check((try? reader.rows(completedBy: writer.data, isLast: true))?.map(\.count) == [2], "a cell stays one cell")
    }

    private static func query(_ data: Data) {
        for value in URLEncoding.fields(data)?.values.sorted() ?? [] {
            check(URLEncoding.fields(URLEncoding.query(["q": value]).utf8) == ["q": value], "a field prints back")
        }
    }

    private static func address(_ text: String) {
        let range = IPRange(text)
        guard let address = IPAddress(text) else { return }
        check(IPAddress(address.description) == address, "\(address) prints back")
        check(range?.contains(address) == true, "an address is a range that holds it")
        check(text.utf8.allSatisfy { $0 > 0x20 }, "all of the text was read")
        _ = address.isPublic
    }

    private static func signature(_ data: Data) throws {
        let key = PublicKey(.es256, point: try PrivateKey(p256: Data(repeating: 1, count: 32)).point)
        check(key?.verifies(data, of: Data(), isRaw: data.choice(of: [true, false])) == false, "it is no signature")
    }
}
