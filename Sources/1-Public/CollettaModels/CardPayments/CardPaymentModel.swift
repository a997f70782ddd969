import CollettaAPI
import Foundation
import Languages
import Observation

/// One payment by card, with its receipts and its note.
@MainActor @Observable public final class CardPaymentModel {
    public var note = ""
    public let details: Resource<CardPaymentDetails>
    /// The payment whose missing receipt had this one declined.
    public private(set) var overduePayment: ID<CardAuthorization>?
    public let action: Action

    private let app: AppModel
    private let id: ID<CardAuthorization>

    public init(_ app: AppModel, id: ID<CardAuthorization>) {
        self.app = app
        self.id = id
        action = Action(app)
        details = Resource(app) { try await app.send(GetCardPayment(id: id)) }
    }

    public var mayChange: Bool { details.value?.mayChange == true && payment?.state != .declined }
    public var mayMarkLost: Bool { mayChange && payment?.receipt == .missing }
    public var isNoteSaved: Bool { note == (payment?.note ?? "") }

    public var remarks: [Remark] {
        let decline = payment?.decline.map { Remark($0.explanation, .danger) }
        return [decline, deadline].compactMap { $0 }
    }

    public var facts: [(label: String, value: String)] {
        guard let payment else { return [] }
        let t = app.t
        return knownFacts([
            (t("Date"), t.moment(payment.createdAt)),
            (t("Card"), payment.cardLabel),
            (t("Holder"), payment.holder?.name),
            (t("Organisation"), details.value?.organisation?.name),
            (t("Way of paying"), payment.channel.map { t.name(of: $0) }),
            (t("Country"), payment.merchant.country.map { t.language.name(ofCountry: $0) }),
            (t("In its own currency"), payment.merchantAmount.map { t.money($0) }),
            (t("Money back"), payment.refunded.minor > 0 ? t.money(payment.refunded) : nil),
            (t("Category"), mayChange ? nil : payment.categoryName),
            (t("Note"), mayChange ? nil : payment.note),
        ])
    }

    /// A note that is being typed is kept.
    public func load() async {
        let wasNoteSaved = isNoteSaved
        await details.load()
        guard let payment else { return }
        if wasNoteSaved { note = payment.note ?? "" }
        guard payment.decline?.rule == .receiptOverdue else { return }
        overduePayment = try? await app.send(GetCard(id: payment.card)).overdueReceipt
    }

    public func addReceipt(_ file: Data) async {
        let changed = await action.run { () async throws -> CardPaymentDetails in
            let receipt = try await app.send(UploadReceipt(file: file))
            return try await app.send(AddCardReceipt(id: id, receipt: receipt.id))
        }
        show(changed)
    }

    public func remove(_ receipt: ID<Receipt>) async {
        show(await action.send(RemoveCardReceipt(id: id, receipt: receipt)))
    }

    public func file(under category: ID<BookCategory>?) async {
        guard let category else { return }
        show(await action.send(DescribeCardPayment(id: id, category: category)))
    }

    public func saveNote() async { await describe(isReceiptLost: nil) }

    /// The note then says what was bought.
    public func markReceiptLost() async { await describe(isReceiptLost: true) }

    private var payment: CardAuthorization? { details.value?.payment }

    private var deadline: Remark? {
        guard let due = details.value?.receiptDueAt else { return nil }
        let t = app.t
        guard due > app.serverTime else { return Remark(t("The card is frozen until this receipt is there."), .danger) }
        return Remark(t("Without this receipt, the card freezes on \(t.moment(due))."))
    }

    private func describe(isReceiptLost: Bool?) async {
        let change = DescribeCardPayment(id: id, note: isNoteSaved ? nil : note, isReceiptLost: isReceiptLost)
        guard let changed = await action.send(change) else { return }
        details.value = changed
        note = changed.payment.note ?? ""
    }

    private func show(_ changed: CardPaymentDetails?) {
        guard let changed else { return }
        if isNoteSaved { note = changed.payment.note ?? "" }
        details.value = changed
    }
}
