import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

/// One bank line, and the ways to say whose money it is.
final class BankLinePage: Screen, Routed {
    static func routes(_ routes: inout Routes<BankLinePage>) {
        routes.form(.officeLine(.parameter)) { try await $0.assign() }
        routes.action(.officeLineDecision(.parameter)) {
            try await $0.sendAndReturn(DecideDoubtfulLine(id: $0.id(), isDuplicate: $0.isChecked("isDuplicate")))
        }
        routes.action(.officeLineUndo(.parameter, .parameter("assignment"))) {
            try await $0.sendAndReturn(ReverseAssignment(id: $0.id("assignment")))
        }
    }

    private var path: Link { Link.officeLine(id()) }

    func show() async throws -> HTTPResponse {
        let line = try await send(GetBankLine(id: id()))
        let work: HTML? =
            switch line.state {
            case .unmatched where isOperator: try await assigning(line)
            case .doubtful, .duplicate: try await deciding(line)
            case .assigned: actions([button(t("See the waiting lines"), to: .officeLines, .secondary)])
            default: nil
            }
        let history = section(t("Assignments"), rows(line.assignments.map { row($0, of: line) }))
        return office(
            .lines, title: line.name ?? t("No name"),
            #"<div class="columns"><div class="stack">\#(summary(of: line))\#(if: !line.assignments.isEmpty, history)</div><div class="stack">\#(work)</div></div>"#
        )
    }

    private func assign() async throws -> HTTPResponse {
        let destination = try await Destination(
            kind: choice("destination.kind"), id: pastedPot() ?? optional("destination.id"))
        let satoshis = Int(decimal: text("satoshis").oneLine.replacing(",", with: "."), places: 8)
        return try await sendAndReturn(
            AssignBankLine(id: id(), destination: destination, amount: optionalAmount("amount"), satoshis: satoshis))
    }

    /// A campaign or wish that is not in the list can be named by its link.
    private func pastedPot() async throws -> String? {
        func word(after marker: String) -> String? {
            optional("link")?.oneLine.split(separator: marker).last.map {
                String($0.prefix { $0.isLetter || $0.isNumber })
            }
        }
        guard text("link").contains("/s?k="), let key = word(after: "/s?k=") else { return word(after: "/p/") }
        guard let pot = try? await send(OpenShareLink(key: key)).pot else {
            throw Problem.invalid("link", "This is not the link of one wish.")
        }
        return pot.id.description
    }

    private func summary(of line: BankLine) -> HTML {
        let isPartly = line.state == .unmatched && !line.assignments.isEmpty
        let details = facts([
            (t("Date"), t.spell(line.day)), (t("Account"), line.account), (t("Text"), line.text.nonEmpty),
            (t("Still to assign"), isPartly ? t.spell(line.unassigned, exact: true) : nil),
        ])
        let twice = t(
            "It seems to pay what was paid or stopped already. Ask the payee to send it back. Then assign this line, and the one that returns it, to the club's money."
        )
        let stray = t(
            "This money is at the provider. Its gift was begun after the backup that was restored, so say whose it is.")
        let isWaiting = line.state == .unmatched
        return """
            \(if: isWaiting && line.isPaidTwice == true, notice(.error, twice))\
            \(if: isWaiting && line.statement == nil, notice(.info, stray))\
            <section class="card"><p class="raised"><strong>\(signed(line.amount))</strong></p>\
            <p>\(stateBadge(of: line)) \(if: line.isReversal, badge(t("Reversal"), .error))</p>\(details)\
            \(line.statement.map { link(t("Its statement"), to: .officeStatement($0)) })</section>
            """
    }

    private func row(_ assignment: Assignment, of line: BankLine) -> HTML {
        let undo = form(.officeLineUndo(id(), assignment.id)).button(t("Undo"))
        return """
            <div><strong>\(name(of: assignment.destination.kind, for: line))</strong>\
            \(small: dotted(assignment.label, moment(assignment.createdAt)))</div>\
            <span class="money">\(t.spell(assignment.amount, exact: true))</span>\
            \(assignment.reversedAt != nil ? badge(t("Undone")) : isOperator ? undo : "")
            """
    }

    private func assigning(_ line: BankLine) async throws -> HTML {
        let isCredit = line.amount.minor > 0
        let pots = try await send(ListPots(sort: isCredit ? .ending : .newest, limit: 100)).items
        let walletForm = form(path, name: "wallet")
        let member = try await personPicker(walletForm, "destination.id", t("Member"))
        let organisations = try await all(ListAllOrganisations()).map { ($0.id.description, $0.name) }
        func way(_ name: String, _ label: String, _ icon: Icon, _ fields: (Form) -> HTML) -> HTML {
            let form = name == "wallet" ? walletForm : form(path, name: name)
            let amount = form.amount(
                "amount", t("Amount"), value: line.unassigned, hint: t("Enter less to split the line."))
            return form.disclosure(label, icon: icon, "\(fields(form))\(amount)\(form.submit(t("Assign")))")
        }
        let own: [Destination.Kind] = [.ownMoney, .fees, .cashBox, .stripe]
        let satoshis = try await send(GetBooks()).satoshis
        let payouts = try await payouts(for: line).map {
            ($0.id.description, dotted(t.spell($0.amount, exact: true), $0.name, date($0.createdAt)))
        }
        let ways = [
            way("pot", name(of: .pot, for: line), .gift) {
                """
                \($0.hidden("destination.kind", "pot"))\
                \($0.select("destination.id", t("Campaign"), pots.map { ($0.id.description, $0.title) }))\
                \($0.input("link", t("Or its link"), hint: t("For a wish that is not listed, ask its owner for its share link."), isOptional: true))
                """
            },
            way("wallet", name(of: .wallet, for: line), .wallet) {
                "\($0.hidden("destination.kind", "wallet"))\(member)"
            },
            payouts.isEmpty
                ? ""
                : way("payout", name(of: .payout, for: line), .bank) {
                    "\($0.hidden("destination.kind", "payout"))\($0.select("destination.id", t("Payout"), payouts))"
                },
            !isCredit || satoshis <= 0
                ? ""
                : way("bitcoin", name(of: .bitcoin, for: line), .bitcoin) {
                    "\($0.hidden("destination.kind", "bitcoin"))\($0.input("satoshis", t("BTC sold"), value: BitcoinPayment.coins(satoshis: satoshis)))"
                },
            way("issuer", name(of: .issuer, for: line), .card) {
                "\($0.hidden("destination.kind", "issuer"))\($0.select("destination.id", t("Issuer"), [("webhook", t("Signed webhook")), ("stripe", "Stripe Issuing")]))"
            },
            organisations.isEmpty
                ? ""
                : way("organisation", name(of: .organisation, for: line), .people) {
                    "\($0.hidden("destination.kind", "organisation"))\($0.select("destination.id", t("Organisation"), organisations))"
                },
            way("own", t("The club's money, fees, cash or Stripe"), .cash) {
                $0.select("destination.kind", t("Account"), own.map { ($0.rawValue, name(of: $0, for: line)) })
            },
            isCredit
                ? way("sender", name(of: .sender, for: line), .back) { $0.hidden("destination.kind", "sender") } : "",
        ]
        return """
            \(if: !line.suggestions.isEmpty, section(t("Suggestions"), rows(line.suggestions.map { row($0, of: line) })))\
            \(section(t("Assign it"), "\(ways)"))
            """
    }

    /// Money out may pay a request that is in no batch, if someone sent it by hand.
    private func payouts(for line: BankLine) async throws -> [Payout] {
        guard line.amount.minor < 0 else { return try await send(ListPayouts(state: .paid, limit: 100)).items }
        return try await send(ListPayouts(state: .batched, limit: 100)).items
            + send(ListPayouts(state: .requested, limit: 100)).items
    }

    private func row(_ suggestion: Suggestion, of line: BankLine) -> HTML {
        let destination = suggestion.destination
        let reason =
            switch suggestion.reason {
            case .reference: t("Its reference is in the text")
            case .similarReference: t("The text has almost its reference")
            case .sameAmount: t("The amount is the same")
            case .sameSender: t("The same account as before")
            case .title: t("A word of its title is in the text")
            case .name: t("Its name is in the text")
            }
        let accept = form(path, name: destination.id ?? destination.kind.rawValue)
            .button(
                t("Assign"),
                sending: ["destination.kind": destination.kind.rawValue, "destination.id": destination.id ?? ""])
        let title = dotted(name(of: destination.kind, for: line), suggestion.label)
        let detail = dotted(suggestion.amount.map { t.spell($0) }, suggestion.createdAt.map(date), reason)
        return "<div><strong>\(title)</strong>\(small: detail)</div>\(accept)"
    }

    private func deciding(_ line: BankLine) async throws -> HTML {
        var earlier: HTML?
        if let id = line.resembles { earlier = summary(of: try await send(GetBankLine(id: id))) }
        let buttons = [
            line.state == .doubtful
                ? form(.officeLineDecision(id()), name: "repeat").button(
                    t("It is a repeat"), .secondary, sending: ["isDuplicate": "on"]) : nil,
            form(.officeLineDecision(id())).button(t("It is other money: book it"), .secondary),
        ]
        return section(
            earlier == nil
                ? t("Another statement of its day does not list it, or lists one like it")
                : t("It resembles this booked line"),
            "\(earlier)\(if: isOperator, actions(buttons))")
    }

    private func name(of kind: Destination.Kind, for line: BankLine) -> String {
        t.name(of: kind, isCredit: line.amount.minor > 0)
    }
}

extension Link {
    static func officeLine(_ id: ID<BankLine>) -> Link { Link(path: "/office/lines/\(id)") }
    fileprivate static func officeLineDecision(_ id: ID<BankLine>) -> Link {
        Link(path: "/office/lines/\(id)/decision")
    }
    fileprivate static func officeLineUndo(_ id: ID<BankLine>, _ assignment: ID<Assignment>) -> Link {
        Link(path: "/office/lines/\(id)/undo/\(assignment)")
    }
}
