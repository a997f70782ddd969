import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

/// One bank line: what the bank says, where its money went, and who decided that.
final class BankLinePage: Screen, Routed {
    static func routes(_ routes: inout Routes<BankLinePage>) {
        routes.form(.officeLine(.parameter)) { try await $0.assign() }
        routes.action(.officeLineDecision(.parameter)) {
            try await $0.sendAndReturn(DecideDoubtfulLine(id: $0.id(), isDuplicate: $0.isChecked("isDuplicate")))
        }
        routes.action(.officeLineUndo(.parameter, .parameter("assignment"))) { page in
            try await page.send(ReverseAssignment(id: page.id("assignment"), isCorrection: page.isCorrecting))
            return page.next.map { page.redirect(to: $0) } ?? page.redirectBack()
        }
        routes.action(.officeLineNote(.parameter), fileBytes: UploadReceipt.maximumFileBytes) {
            try await $0.annotate()
        }
        routes.action(.officeLineCategory(.parameter)) { page in
            let category = Destination(kind: .category, id: page.text("destination.id"))
            return try await page.sendAndReturn(
                AssignBankLines(lines: [page.id()], destination: category, isCorrection: page.isCorrecting))
        }
        routes.page(.officeLineInvoice(.parameter)) {
            try await $0.attachment(receipt: $0.send(GetBankLine(id: $0.id())).invoice)
        }
    }

    /// Whether the treasurer is going through the waiting lines, so that each choice leads to the next.
    var isInFlow: Bool { visit.query["flow"] != nil }
    var isCorrecting: Bool { visit.query["correct"] != nil }

    /// An address of this page that stays in the flow, or in the correction.
    func keepingMode(_ link: Link) -> Link {
        let next = isInFlow ? Link.officeNextLine.with(["last": visit.parameters["id"]]).description : nil
        return link.with(["flow": visit.query["flow"], "correct": visit.query["correct"], "next": next])
    }

    func show() async throws -> HTTPResponse {
        let line = try await send(GetBankLine(id: id()))
        let accounts = try await send(ListBankAccounts()).items
        let mayChange = isOperator && (line.isLocked != true || isCorrecting)
        let work: HTML? =
            switch line.state {
            case .unmatched where mayChange: try await assigning(line, accounts: accounts)
            case .doubtful, .duplicate: try await deciding(line)
            case .assigned where mayChange: try await refiling(line)
            default: nil
            }
        let history = section(t("Assignments"), rows(line.assignments.map { row($0, of: line, mayUndo: mayChange) }))
        let onward: HTML =
            #"<a class="button secondary" href="\#(Link.officeNextLine.with(["after": line.id.description]))" data-key="n">\#(t("Next line"))</a>"#
        let exits = actions([isOperator ? onward : nil, button(t("See the waiting lines"), to: .officeLines, .quiet)])
        let progress = try await progressInFlow()
        let lastChoice = try await lastChoiceNotice()
        return office(
            .lines, title: line.name ?? t("Name not given"), lead: progress,
            """
            \(assignedNotice ?? lastChoice)\
            \(if: line.isLocked == true, lock(of: line))\
            <div class="columns" data-keys tabindex="-1"\(if: isInFlow, " data-focus")>\
            <div class="stack">\
            \(summary(of: line, on: accounts.count > 1 ? accounts.first { $0.id == line.bankAccount } : nil))\
            \(if: !line.assignments.isEmpty, history)\
            \(if: isOperator, annotation(of: line))\
            </div>\
            <div class="stack">\
            \(if: isInFlow, exits)\
            \(work)\
            \(if: !isInFlow, exits)\
            </div>\
            </div>
            """)
    }

    private func progressInFlow() async throws -> String? {
        guard isInFlow else { return nil }
        let count = try await send(GetBooks()).waitingLines
        return t("\(count) bank line is waiting|\(count) bank lines are waiting")
    }

    /// What became of the line before this one, so that a slip is noticed.
    private func lastChoiceNotice() async throws -> HTML? {
        guard isOperator, let lastID: ID<BankLine> = try queried("last") else { return nil }
        let line = try await send(GetBankLine(id: lastID))
        let live = line.assignments.filter { $0.reversedAt == nil }
        guard let assignment = live.max(by: { $0.createdAt < $1.createdAt }) else { return nil }
        let who = title(name: line.name, text: line.text)
        let backToIt = Link.officeNextLine.with(["last": line.id.description])
        let undo = form(.officeLineUndo(line.id, assignment.id), ["next": backToIt.description])
        return """
            <div class="notice success last-choice" role="status">\
            \(Icon.check)\
            <p>\(t("\(who) is assigned: \(place(of: assignment, for: line))"))</p>\
            \(undo.button(t("Undo that")))\
            </div>
            """ as HTML
    }

    private func lock(of line: BankLine) -> HTML {
        let start = button(
            t("Make a correction"), to: .officeLine(line.id).with(["correct": "on"]), .secondary, icon: .edit)
        return """
            \(notice(.info, t("Its year is closed. The report shows any change of it as a correction.")))\
            \(if: isOperator && !isCorrecting, actions([start]))
            """
    }

    private func summary(of line: BankLine, on account: ClubAccount? = nil) -> HTML {
        let isPartly = line.state == .unmatched && !line.assignments.isEmpty
        let details = facts([
            (t("Date"), t.spell(line.day)), (t("Our account"), account?.name), (t("Account"), line.account),
            (t("Text"), line.text.nonEmpty), (t("Note"), line.note),
            (t("Still to assign"), isPartly ? t.spell(line.unassigned, exact: true) : nil),
        ])
        let twice = t(
            "It seems to pay what was paid or stopped already. Ask the payee to send it back. Then assign this line, and the one that returns it, to the club's money."
        )
        let stray = t(
            "This money moved at the provider, and belongs to no gift or card in the books. Say whose it is.")
        let isWaiting = line.state == .unmatched
        let links = [
            line.statement.map { link(t("Its statement"), to: .officeStatement($0)) },
            line.invoice.map { _ in
                button(t("Invoice or receipt"), to: .officeLineInvoice(line.id), .small, icon: .download)
            },
        ]
        return """
            \(if: isWaiting && line.isPaidTwice == true, notice(.error, twice))\
            \(if: isWaiting && line.statement == nil, notice(.info, stray))\
            <section class="card">\
            <p class="raised"><strong>\(signed(line.amount))</strong></p>\
            <p>\(stateBadge(of: line)) \(if: line.isReversal, badge(t("Reversal"), .error))</p>\
            \(details)\
            \(actions(links))\
            </section>
            """
    }

    private func row(_ assignment: Assignment, of line: BankLine, mayUndo: Bool) -> HTML {
        let kind = assignment.destination.kind
        let undo = form(keepingMode(.officeLineUndo(id(), assignment.id))).button(t("Undo"))
        let title = kind == .category ? assignment.label ?? "" : name(of: kind, for: line)
        let detail = dotted(kind == .category ? nil : assignment.label, kind == .payout ? assignment.category : nil)
        let mayBeRule = kind == .category && assignment.reversedAt == nil && assignment.isByRule != true && isOperator
        let links = [
            assignment.person.map { link($0.name, to: .officePerson($0.id)) },
            kind == .payout ? assignment.destination.id.map { link(t("Its payout"), to: .payout(ID($0))) } : nil,
            assignment.pairedLine.map { link(t("Its line on the other account"), to: .officeLine($0)) },
            mayBeRule ? link(t("Make it a rule"), to: .officeNewRule(like: line, to: assignment.destination)) : nil,
        ]
        return """
            <div>\
            <strong>\(title)</strong>\
            \(small: detail)\
            \(small: dotted(maker(of: assignment), moment(assignment.createdAt)))\
            \(links.compactMap { $0.map { "<small>\($0)</small>" as HTML } })\
            </div>\
            <span class="money">\(t.spell(assignment.amount, exact: true))</span>\
            \(assignment.reversedAt != nil ? badge(t("Undone")) : mayUndo ? undo : "")
            """
    }

    private func maker(of assignment: Assignment) -> String? {
        guard let name = assignment.maker?.name else { return assignment.isByRule == true ? t("By a rule") : nil }
        return assignment.isSigned == true ? t("Approved by \(name)") : t("Assigned by \(name)")
    }

    private func annotation(of line: BankLine) -> HTML {
        let form = form(.officeLineNote(line.id))
        return form.disclosure(
            t("Add a note or an invoice"), icon: .edit,
            """
            \(form.input("note", t("Note"), value: line.note, isOptional: true))\
            \(form.file(t("Invoice or receipt"), accept: "application/pdf,image/*", hint: t("A PDF or a photo, up to 20 MB."), isOptional: true))\
            \(form.submit(t("Save"), .secondary))
            """)
    }

    private func annotate() async throws -> HTTPResponse {
        var change = AnnotateBankLine(id: id(), note: text("note"))
        if let file = file("file") { change.invoice = try await send(UploadReceipt(file: file.content)).id }
        return try await sendAndReturn(change)
    }

    /// For a line that is wholly the club's own business.
    private func refiling(_ line: BankLine) async throws -> HTML? {
        let live = line.assignments.filter { $0.reversedAt == nil }
        guard live.count == 1, let destination = live.first?.destination else { return nil }
        if destination.kind == .payout {
            let payout = try await send(GetPayout(id: ID(destination.id ?? "")))
            guard payout.organisation?.id == .club, payout.pot == nil else { return nil }
        } else if ![.category, .ownMoney, .fees].contains(destination.kind) {
            return nil
        }
        let form = form(keepingMode(.officeLineCategory(line.id)))
        let options = try await send(ListCategories()).items.filter { !$0.isArchived }.map {
            ("\($0.id)", label(of: $0))
        }
        return form.disclosure(
            t("File it under another category"), icon: .list,
            "\(form.select("destination.id", t("Category"), options, value: destination.id))\(form.submit(t("Save"), .secondary))"
        )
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
}

extension Link {
    static func officeLine(_ id: ID<BankLine>) -> Link { Link(path: "/office/lines/\(id)") }
    fileprivate static func officeLineDecision(_ id: ID<BankLine>) -> Link {
        Link(path: "/office/lines/\(id)/decision")
    }
    fileprivate static func officeLineNote(_ id: ID<BankLine>) -> Link { Link(path: "/office/lines/\(id)/note") }
    fileprivate static func officeLineInvoice(_ id: ID<BankLine>) -> Link { Link(path: "/office/lines/\(id)/invoice") }
    fileprivate static func officeLineCategory(_ id: ID<BankLine>) -> Link {
        Link(path: "/office/lines/\(id)/category")
    }
    fileprivate static func officeLineUndo(_ id: ID<BankLine>, _ assignment: ID<Assignment>) -> Link {
        Link(path: "/office/lines/\(id)/undo/\(assignment)")
    }
}
