import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class NewPayoutPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewPayoutPage>) {
        routes.form(.newPayout, fileBytes: UploadReceipt.maximumFileBytes) { try await $0.request() }
    }

    private var potID: ID<Pot>? { visit.query["pot"].map(ID.init) }
    private var isToSupplier: Bool { visit.query["to"].map { $0 == "supplier" } ?? (organisationID == .club) }

    func show() async throws -> HTTPResponse {
        var available = try await send(GetWallet(organisation: organisationID)).balance
        var back = try await scopeLabel() ?? (t("Wallet"), Link.wallet)
        if let potID {
            back = (try await send(GetPot(id: potID)).title, Link.pot(potID))
            guard let balance = try await send(GetPotStatistics(id: potID)).balance else { throw Problem.notTheOwner }
            available = balance
        }
        let saved = try await send(GetSavedAccount(organisation: organisationID))
        let suppliers = isToSupplier ? try await send(ListSuppliers(organisation: organisationID)).items : []
        let isClubsMoney = organisationID == .club && potID == nil
        let categories =
            isClubsMoney ? try await send(ListCategories()).items.filter { $0.kind == .spending && !$0.isArchived } : []
        let own = organisationID == nil ? t("My bank account") : t("Its bank account")
        let targets = segments(
            t("Pay to"),
            [
                (own, address(toSupplier: false), !isToSupplier),
                (t("A supplier"), address(toSupplier: true), isToSupplier),
            ])
        let known = visit.query["supplier"].flatMap { Int($0) }.flatMap {
            suppliers.indices.contains($0) ? suppliers[$0] : nil
        }
        let accountPage = scoped(.bankAccount).with(["next": address(toSupplier: false).description])
        let missing = empty(
            .bank, t("No bank account yet"), t("Save it once, and your payouts go there."),
            button(t("Add a bank account"), to: accountPage))
        return document(
            t("Ask for a payout"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Ask for a payout"), back: back, lead: t("\(available) is available.")))\(targets)\
            \(if: !suppliers.isEmpty, earlier(suppliers))\
            \(isToSupplier || saved.iban != nil ? fields(to: saved, known: known, categories: categories) : missing)
            """)
    }

    private func address(toSupplier: Bool) -> Link {
        scoped(.newPayout).with([
            "pot": potID?.description, "to": toSupplier ? "supplier" : organisationID == .club ? "own" : nil,
        ])
    }

    private func earlier(_ suppliers: [Supplier]) -> HTML {
        let items = suppliers.enumerated().map {
            menuItem(
                "\(Icon.bank)", $1.name, $1.account.inGroupsOfFour,
                to: address(toSupplier: true).with(["supplier": String($0)]))
        }
        return folded(t("Someone who was paid before"), icon: .clock, menu(items))
    }

    private func fields(to saved: SavedAccount, known: Supplier?, categories: [BookCategory]) -> HTML {
        let form = form(address(toSupplier: isToSupplier))
        let naming = form.checkbox(
            "isPublic", t("Name the supplier on the campaign's page"),
            hint: t("For a business, not for a private person."))
        let payee: HTML =
            isToSupplier
            ? """
            \(form.input("supplier.name", t("Supplier's name"), value: known?.name))\
            \(form.input("supplier.account", t("IBAN"), value: known?.account.inGroupsOfFour, hint: t("Or a Czech account number.")))\
            \(addressFields(form, "supplier.address", known?.address))\(if: potID != nil, naming)
            """ : facts([(t("To"), saved.holder), (t("IBAN"), saved.iban?.inGroupsOfFour)])
        let uploaded = optional("receipt").map { form.hidden("receipt", $0) }
        let receiptHint =
            uploaded == nil
            ? t("A PDF or a photo, up to 20 MB. Only you and the staff see it.")
            : t("Your receipt is uploaded. Choose a file to replace it.")
        return form.wrap(
            """
            \(payee)\(form.amount("amount", t("Amount")))\
            \(form.input("purpose", t("Purpose"), hint: potID == nil ? nil : t("Everyone who sees the campaign will see this.")))\
            \(if: !categories.isEmpty, form.select("category", t("Category"), [("", t("No category"))] + categories.map { ("\($0.id)", $0.name) }))\
            \(form.input("invoiceReference", t("Invoice number or reference"), isOptional: true))\
            \(form.file(t("Invoice or receipt"), accept: "application/pdf,image/*", hint: receiptHint, isOptional: true))\(uploaded)\
            \(form.submit(t("Ask for the payout")))
            """)
    }

    private func request() async throws -> HTTPResponse {
        // Its id stays in the form, so a refusal does not lose the receipt.
        if let file = file("file") {
            visit.fields["receipt"] = try await send(UploadReceipt(file: file.content)).id.description
        }
        let supplier = Supplier(
            name: text("supplier.name"), account: text("supplier.account"), isPublic: isChecked("isPublic"),
            address: postalAddress("supplier.address"))
        let payout = try await send(
            RequestPayout(
                amount: amount("amount"), purpose: text("purpose"), pot: potID, supplier: isToSupplier ? supplier : nil,
                invoiceReference: optional("invoiceReference"), receipt: optional("receipt").map(ID.init),
                organisation: organisationID, category: optional("category").map(ID.init)))
        return redirect(to: .payout(payout.id))
    }
}

extension Link {
    static let newPayout = Link(path: "/payouts/new")
}
