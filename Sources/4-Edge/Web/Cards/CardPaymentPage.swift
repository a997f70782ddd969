import Addresses
import CollettaAPI
import Markup
import Networking

/// One payment by card. Its alert leads here, so the camera comes first.
final class CardPaymentPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardPaymentPage>) {
        routes.form(.cardPayment(.parameter)) { page in
            try await page.send(
                DescribeCardPayment(
                    id: page.id(), note: page.text("note"), category: page.optional("category").map(ID.init)))
            return page.redirect(to: .cardPayment(page.id()), .saved)
        }
        routes.action(.cardPaymentReceipts(.parameter), fileBytes: severalReceiptsBytes) { page in
            var count = 0
            try await page.uploadReceipts {
                try await page.send(AddCardReceipt(id: page.id(), receipt: $0))
                count += 1
            }
            guard count > 0 else { throw Problem.required("file") }
            return page.redirect(to: .cardPayment(page.id()), .receiptAdded)
        }
        routes.action(.cardPaymentRemoval(.parameter)) {
            try await $0.sendAndReturn(RemoveCardReceipt(id: $0.id(), receipt: ID($0.text("receipt"))))
        }
        routes.action(.cardPaymentLost(.parameter)) {
            try await $0.sendAndReturn(DescribeCardPayment(id: $0.id(), note: $0.optional("note"), isReceiptLost: true))
        }
    }

    func show() async throws -> HTTPResponse {
        let details = try await send(GetCardPayment(id: id()))
        let payment = details.payment
        let card = try? await send(GetCard(id: payment.card))
        let title = payment.merchant.name ?? t("A merchant")
        let facts = facts([
            (t("Date"), moment(payment.createdAt)), (t("Card"), payment.cardLabel), (t("Holder"), payment.holder?.name),
            (t("Organisation"), details.organisation?.name), (t("Way of paying"), payment.channel.map(name)),
            (t("Country"), payment.merchant.country.map(t.name(ofCountry:))),
            (t("In its own currency"), payment.merchantAmount.map { t.spell($0, exact: true) }),
            (t("Category"), details.mayChange ? nil : payment.categoryName),
            (t("Note"), details.mayChange ? nil : payment.note),
        ])
        let mayHaveReceipt = details.mayChange && payment.state != .declined
        return document(
            title, tab: .wallet, width: .narrow,
            """
            \(heading(title, back: card.map { ($0.label, Link.card($0.id)) } ?? (t("Cards"), Link.cards)))\
            <section class="card">\
            <p class="raised"><strong>\(t.spell(payment.amount, exact: true))</strong> \(stateBadge(of: payment)) \(receiptBadge(of: payment))</p>\
            \(payment.decline.map { notice(.error, $0.explanation) })\
            \(payment.decline?.rule == .receiptOverdue ? card?.overdueReceipt.map(overdueButton) : nil)\
            \(deadline(details))\
            \(gallery(of: details.receipts) { details.mayChange ? removal(of: $0) : nil })\
            \(if: mayHaveReceipt, upload(isFirst: details.receipts.isEmpty))\
            </section>\
            \(if: mayHaveReceipt, description(details))\
            \(if: details.mayChange && payment.receipt == .missing, loss(of: payment))\
            \(facts)
            """)
    }

    private func deadline(_ details: CardPaymentDetails) -> HTML? {
        details.receiptDueAt.map {
            $0 <= visit.installation.now
                ? notice(.error, t("The card is frozen until this receipt is there."))
                : notice(.info, t("Without this receipt, the card freezes on \(moment($0))."))
        }
    }

    private func upload(isFirst: Bool) -> HTML {
        let form = form(.cardPaymentReceipts(id()))
        let inputs = receiptInputs(
            form, isFirst ? t("Photograph the receipt") : t("Photograph another"), isFirst ? .primary : .secondary,
            sendsAtOnce: true)
        return form.wrap(class: "stack", "\(inputs)<noscript>\(form.submit(t("Add the receipt")))</noscript>")
    }

    private func removal(of receipt: ID<Receipt>) -> HTML {
        let form = form(.cardPaymentRemoval(id()), name: receipt.description)
        return form.disclosure(
            t("Delete"), isDangerous: true,
            "\(form.hidden("receipt", receipt.description))\(form.submit(t("Delete it"), .danger))")
    }

    private func description(_ details: CardPaymentDetails) -> HTML {
        let form = form(.cardPayment(id()))
        return form.wrap(
            """
            \(form.input("note", t("What was it for?"), value: details.payment.note, isOptional: true))\
            \(if: !details.categories.isEmpty, categoryField(form, details.categories, value: details.payment.category))\
            \(form.submit(t("Save"), .secondary))
            """)
    }

    private func loss(of payment: CardAuthorization) -> HTML {
        let form = form(.cardPaymentLost(id()))
        return form.disclosure(
            t("The receipt is lost"),
            """
            \(form.input("note", t("What was bought?"), value: payment.note, hint: t("The owners see this in its place.")))\
            \(form.submit(t("Mark it as lost"), .secondary))
            """)
    }
}

final class MissingReceiptsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MissingReceiptsPage>) { routes.page(.missingReceipts) }

    func show() async throws -> HTTPResponse {
        let payments = try await send(
            ListMissingReceipts(card: cardID, group: groupID, organisation: organisationID, cursor: cursor))
        let lost = try await send(
            ListMissingReceipts(card: cardID, group: groupID, organisation: organisationID, limit: 20, isLost: true)
        ).items
        let nothing = empty(
            .check, t("No receipt is missing"),
            t("An organisation's card payments are listed here until they have one."),
            button(t("Card payments"), to: scoped(.cardPayments), .secondary))
        return document(
            t("Missing receipts"), tab: .wallet, width: .medium,
            """
            \(heading(t("Missing receipts"), back: try await scopeLabel() ?? (t("Cards"), Link.cards)))\
            \(payments.items.isEmpty ? nothing : list(payments.items, namingCards: true))\
            \(more(payments.next))\
            \(if: !lost.isEmpty, section(t("Lately marked as lost"), list(lost, namingCards: true)))
            """)
    }
}

extension Screen {
    func overdueButton(_ payment: ID<CardAuthorization>) -> HTML {
        button(t("Add the overdue receipt"), to: .cardPayment(payment), icon: .camera)
    }

    /// Nil while none is missing, unless it is also to lead to the lost ones.
    func missingReceiptsItem(of organisation: ID<Organisation>?, orLost: Bool = false) async throws -> HTML? {
        let missing = try await send(ListMissingReceipts(organisation: organisation, limit: 20))
        if missing.items.isEmpty {
            guard orLost else { return nil }
            let lost = try await send(ListMissingReceipts(organisation: organisation, limit: 1, isLost: true))
            guard !lost.items.isEmpty else { return nil }
        }
        let count = missing.items.count
        let detail = missing.next == nil ? t("\(count) card payment|\(count) card payments") : t("More than \(count)")
        return menuItem(
            "\(Icon.camera)", t("Missing receipts"), count == 0 ? nil : detail,
            to: .missingReceipts.with(["organisation": organisation?.description]))
    }
}

extension Link {
    static let missingReceipts = Link(path: "/missing-receipts")
    fileprivate static func cardPaymentReceipts(_ id: ID<CardAuthorization>) -> Link {
        Link(path: "/card-payments/\(id)/receipts")
    }
    fileprivate static func cardPaymentRemoval(_ id: ID<CardAuthorization>) -> Link {
        Link(path: "/card-payments/\(id)/removal")
    }
    fileprivate static func cardPaymentLost(_ id: ID<CardAuthorization>) -> Link {
        Link(path: "/card-payments/\(id)/lost")
    }
}
