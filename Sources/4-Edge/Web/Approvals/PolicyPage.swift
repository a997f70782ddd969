import Addresses
import CollettaAPI
import Markup
import Networking

final class PolicyPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PolicyPage>) {
        routes.form(.approvalPolicy) { page in
            try await page.send(
                UpdateApprovalPolicy(
                    asksEveryone: page.isChecked("asksEveryone"), demandsDevice: page.isChecked("demandsDevice"),
                    steps: ApprovalPolicy.Step.allCases.filter { page.isChecked("step-" + $0.rawValue) },
                    mediumRiskFrom: page.amount("mediumRiskFrom"), highRiskFrom: page.amount("highRiskFrom"),
                    factors: ApprovalPolicy.Factor.allCases.filter { page.isChecked("factor-" + $0.rawValue) },
                    hasExemptions: page.isChecked("hasExemptions"), smallPayment: page.amount("smallPayment"),
                    smallPaymentsTotal: page.amount("smallPaymentsTotal"),
                    smallPaymentsCount: page.number("smallPaymentsCount"),
                    endsIdleSignIns: page.isChecked("endsIdleSignIns")))
            return page.redirect(to: .approvalPolicy, .saved)
        }
    }

    func show() async throws -> HTTPResponse {
        let policy = try await send(GetApprovalPolicy())
        let form = form(.approvalPolicy)
        func group(_ legend: String, _ fields: [HTML]) -> HTML {
            "<fieldset><legend>\(legend)</legend>\(fields)</fieldset>"
        }
        let who = [
            form.checkbox(
                "asksEveryone", t("Ask every member"), isOn: policy.asksEveryone,
                hint: t("Otherwise only those with a device or a grid card.")),
            form.checkbox(
                "demandsDevice", t("Demand a paired device"), isOn: policy.demandsDevice,
                hint: t("Without one, a member cannot move money.")),
            form.checkbox("endsIdleSignIns", t("End sign-ins after five idle minutes"), isOn: policy.endsIdleSignIns),
        ]
        let steps = ApprovalPolicy.Step.allCases.map {
            form.checkbox("step-" + $0.rawValue, name(of: $0), isOn: policy.steps.contains($0))
        }
        let risk =
            [
                form.amount("mediumRiskFrom", t("Medium risk from"), value: policy.mediumRiskFrom),
                form.amount("highRiskFrom", t("High risk from"), value: policy.highRiskFrom),
            ]
            + ApprovalPolicy.Factor.allCases.map {
                form.checkbox("factor-" + $0.rawValue, name(of: $0), isOn: policy.factors.contains($0))
            }
        let exemptions = [
            form.checkbox("hasExemptions", t("Let trusted payees and small payments pass"), isOn: policy.hasExemptions),
            form.amount("smallPayment", t("A small payment is at most"), value: policy.smallPayment),
            form.amount("smallPaymentsTotal", t("Together, since the last approval"), value: policy.smallPaymentsTotal),
            form.input(
                "smallPaymentsCount", t("And at most this many"), type: "number",
                value: String(policy.smallPaymentsCount)),
        ]
        let groups = [
            group(t("Who is asked"), who), group(t("What needs approval"), steps), group(t("Risk"), risk),
            group(t("Exemptions"), exemptions),
        ]
        return office(
            .approval,
            lead: t(
                "Adding a way to sign in or approve, and an operator's steps with money or access, always need approval."
            ),
            form.wrap(#"<div class="columns">\#(groups)</div>\#(if: isOperator, form.submit(t("Save")))"#))
    }

    private func name(of step: ApprovalPolicy.Step) -> String {
        switch step {
        case .transfer: t("Transfers")
        case .payout: t("Payouts")
        case .walletGift: t("Gifts from a wallet")
        case .refund: t("Refunds")
        case .password: t("A new password")
        case .bankAccount: t("A new bank account")
        case .email: t("A new e-mail address")
        case .phone: t("A new phone number")
        case .devices: t("Revoking a device")
        case .trustedPayees: t("Trusted payees")
        case .cards: t("Issuing a card, or loosening its controls")
        case .organisation: t("Changing an organisation's owners, or agreeing with one")
        case .signIn: t("Signing in")
        }
    }

    private func name(of factor: ApprovalPolicy.Factor) -> String {
        switch factor {
        case .newPayee: t("Higher for a new or rarely paid payee")
        case .burst: t("Higher for a burst of payments")
        case .unfamiliarSignIn: t("Higher for a new sign-in")
        case .unfamiliarPlace: t("Higher for an unfamiliar network")
        }
    }
}

extension Link {
    static let approvalPolicy = Link(path: "/office/approval")
}
