import Addresses
import CollettaAPI
import Markup
import Networking

final class ExpenseClaimPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ExpenseClaimPage>) {
        routes.form(.claim(.parameter)) {
            try await $0.sendAndReturn(
                AcceptClaim(
                    id: $0.id(), category: $0.optional("category").map(ID.init), revision: $0.number("revision")))
        }
        routes.action(.claimQuestion(.parameter)) {
            try await $0.sendAndReturn(AskBackClaim(id: $0.id(), note: $0.text("note")))
        }
        routes.action(.claimRefusal(.parameter)) {
            try await $0.sendAndReturn(DeclineClaim(id: $0.id(), note: $0.optional("note")))
        }
        routes.action(.claimWithdrawal(.parameter)) { try await $0.sendAndReturn(WithdrawClaim(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let claim = try await send(GetClaim(id: id()))
        let isOwn = claim.claimant?.id == visit.me?.id
        let list = Link.claims.with([
            "organisation": isOwn || !claim.mayAnswer ? nil : claim.organisation?.id.description
        ])
        let body: HTML =
            claim.mayAnswer && !claim.needsAccount
            ? try await acceptance(of: claim)
            : #"<section class="card">\#(summary(of: claim, isOwn: isOwn))\#(details(of: claim))</section>"#
        return document(
            claim.purpose, tab: .wallet, width: .narrow,
            """
            \(heading(claim.purpose, back: (t("Expense claims"), list)))\
            \(progress(of: claim))\
            \(body)\
            \(isOwn ? claimantsActions(on: claim) : ownersActions(on: claim))
            """)
    }

    private func summary(of claim: Claim, isOwn: Bool) -> HTML {
        let claimant: HTML? = claim.claimant.map { #"<p class="claimant">\#(avatar($0))\#($0.name)</p>"# }
        let noReceipt: HTML = #"<p class="fine">\#(t("It has no receipt."))</p>"#
        return """
            <p class="raised"><strong>\(t.spell(claim.amount, exact: true))</strong> \(stateBadge(of: claim))</p>\
            \(isOwn ? nil : claimant)\
            \(if: claim.isInDoubt == true, notice(.warning, t(.claimMayBePaid)))\
            \(outlook(of: claim, isOwn: isOwn))\
            \(isOwn ? remedy(for: claim) : nil)\
            \(exchange(about: claim))\
            \(claim.receipts.isEmpty ? noReceipt : gallery(of: claim.receipts))\
            \(if: !claim.lines.isEmpty, rows(claim.lines.map(row)))
            """
    }

    private func details(of claim: Claim) -> HTML {
        facts([
            (t("From"), payer(of: claim)), (t("Category"), claim.categoryName), (t("Date"), moment(claim.createdAt)),
            (t("Answered by"), claim.state == .submitted ? nil : claim.answeredBy?.name),
            (t("Paid on"), claim.paidOn.map(t.spell)),
        ])
    }

    /// What was asked and answered, once the claim is sent again.
    private func exchange(about claim: Claim) -> HTML? {
        guard claim.state == .submitted, let asked = question(about: claim) else { return nil }
        let answer: String = claim.reply.map { t("The answer: “\($0)”") } ?? t("It was sent again since.")
        return #"<p>\#(asked)<br>\#(answer)</p>"#
    }

    /// What the claimant must do before anything else happens.
    private func remedy(for claim: Claim) -> HTML? {
        let account = Link.bankAccount.with(["next": Link.claim(claim.id).description])
        switch claim.state {
        case .submitted where claim.needsAccount: return button(t("Add a bank account"), to: account, icon: .bank)
        case .askedBack: return button(t("Answer and send it again"), to: .editClaim(claim.id), icon: .comment)
        case .failed:
            return actions([
                button(t("Bank account"), to: account, .secondary, icon: .bank),
                button(t("Send it again"), to: .editClaim(claim.id), icon: .send),
            ])
        default: return nil
        }
    }

    private func progress(of claim: Claim) -> HTML? {
        let place: [Claim.State: Int] = [.submitted: 0, .askedBack: 0, .accepted: 1, .paid: 2]
        return place[claim.state].map { steps([t("Sent"), t("Accepted"), t("Paid")], current: $0) }
    }

    private func outlook(of claim: Claim, isOwn: Bool) -> HTML? {
        let note = claim.note.map { "“\($0)”" }
        switch claim.state {
        case .submitted where claim.needsAccount && isOwn:
            return notice(.warning, t("Where should the money go? You only say so once."))
        case .submitted where claim.needsAccount:
            return notice(.warning, t("It can be accepted once its claimant has saved a bank account."))
        case .submitted where claim.needsOtherOwner:
            return notice(.warning, t("Nobody accepts their own claim, so it waits for a second owner."))
        case .submitted:
            return isOwn ? notice(.info, t("The owners are told. You will hear when one has answered.")) : nil
        case .askedBack: return question(about: claim).map { notice(.warning, $0) }
        case .declined: return note.map { notice(.error, $0) }
        case .failed:
            let advice =
                isOwn
                ? t("Its payout did not go through. Check the bank account, and send it again.")
                : t("Its payout did not go through. Its claimant can send it again.")
            return notice(.error, dotted(advice, note))
        case .accepted:
            let wait = claim.waitsUntil.map {
                t("It goes to an account that was not paid before, so it waits until \(moment($0)).")
            }
            return notice(.info, wait ?? t("The money is set aside, and goes out with the next transfers."))
        case .paid: return isOwn ? notice(.success, t("The money has been sent to your bank account.")) : nil
        case .withdrawn: return nil
        }
    }

    private func row(_ line: ClaimLine) -> HTML {
        let journey = line.kilometres.flatMap { distance in line.rate.map { t("\(distance) km at \($0)") } }
        return """
            <div>\(line.text)\(small: journey)</div>\
            <span class="money">\(line.amount.map { t.spell($0, exact: true) } ?? "")</span>
            """
    }

    private func acceptance(of claim: Claim) async throws -> HTML {
        let form = form(.claim(claim.id))
        let isClubs = claim.organisation?.id == .club && claim.pot == nil
        let categories = isClubs ? try await send(ListClaimSources()).items.flatMap(\.categories) : []
        return form.wrap(
            """
            \(summary(of: claim, isOwn: false))\
            \(if: !categories.isEmpty, categoryField(form, categories, value: claim.category))\
            \(details(of: claim))\
            \(form.hidden("revision", String(claim.revision)))\
            \(form.submit(t("Accept and pay \(claim.amount)"), icon: .check))
            """)
    }

    private func ownersActions(on claim: Claim) -> HTML {
        let question = form(.claimQuestion(claim.id))
        let refusal = form(.claimRefusal(claim.id))
        let asking = question.disclosure(
            t("Ask back"), icon: .comment,
            "\(question.input("note", t("Your question")))\(question.submit(t("Send it back"), .secondary))")
        let declining = refusal.disclosure(
            t("Decline this claim"), isDangerous: true,
            "\(refusal.input("note", t("Reason"), isOptional: true))\(refusal.submit(t("Decline"), .danger))")
        let payout = claim.payout.map { button(t("Its payout"), to: .payout($0), .secondary, icon: .bank) }
        let hasAsked = claim.state == .askedBack && claim.answeredBy?.id == visit.me?.id
        return "\(if: claim.mayAnswer, asking)\(if: claim.mayAnswer || hasAsked, declining)\(actions([payout]))"
    }

    private func claimantsActions(on claim: Claim) -> HTML {
        let isOpen = claim.state == .submitted || claim.state == .askedBack
        let change = button(
            claim.state == .submitted ? t("Change it") : t("Change it and send it again"), to: .editClaim(claim.id),
            .secondary, icon: .edit)
        return actions([
            claim.state == .submitted || claim.state == .withdrawn ? change : nil,
            isOpen ? form(.claimWithdrawal(claim.id)).button(t("Withdraw it"), .quiet) : nil,
        ])
    }
}

extension Screen {
    /// What an owner last asked back, with their name.
    func question(about claim: Claim) -> String? {
        let owner = claim.answeredBy?.name ?? t("Someone")
        return claim.note.map { t("\(owner) asked: “\($0)”") }
    }
}

extension Link {
    fileprivate static func claimQuestion(_ id: ID<Claim>) -> Link { Link(path: "/claims/\(id)/question") }
    fileprivate static func claimRefusal(_ id: ID<Claim>) -> Link { Link(path: "/claims/\(id)/refusal") }
    fileprivate static func claimWithdrawal(_ id: ID<Claim>) -> Link { Link(path: "/claims/\(id)/withdrawal") }
}
