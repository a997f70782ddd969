import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class BatchPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BatchPage>) {
        routes.form(.batch(.parameter)) {
            try await $0.sendAndReturn(UpdatePayoutBatch(id: $0.id(), state: $0.choice("state")))
        }
        routes.action(.batchCopy(.parameter)) { try await $0.sendAndReturn(AllowBatchCopy(id: $0.id())) }
        routes.page(.batchFile(.parameter)) { page in
            let reference = try await page.send(GetPayoutBatch(id: page.id())).reference
            let format = page.visit.query["format"].flatMap(PayoutBatch.Format.init)
            return page.attachment(
                try await page.send(DownloadPayoutBatch(id: page.id(), format: format)),
                named: "payouts-\(reference).xml")
        }
    }

    func show() async throws -> HTTPResponse {
        let batch = try await send(GetPayoutBatch(id: id()))
        let payouts = try await send(ListPayouts(batch: batch.id, limit: 100, cursor: cursor))
        let figures = tiles([
            (t("Total"), t.spell(batch.total, exact: true)),
            (t("Not settled yet"), t.spell(batch.outstanding, exact: true)),
            (t("Payouts"), t.spell(batch.count)),
        ])
        return office(
            .payouts, title: t("Batch \(batch.reference.inGroupsOfFour)"),
            """
            <div class="stack" id="batch"\(if: batch.state == .sending || batch.mayDownload == true, #" data-refresh="2""#)>\(nextStep(for: batch))</div>\
            \(figures)\(rows(payouts.items.map(row)))\(more(payouts.next))
            """)
    }

    private func nextStep(for batch: PayoutBatch) -> HTML {
        guard batch.outstanding.minor > 0 else { return notice(.success, t("Nothing of this batch is outstanding.")) }
        let path = Link.batch(batch.id)
        func turn(_ label: String, _ state: PayoutBatch.State) -> HTML {
            form(path, name: state.rawValue).button(label, .secondary, sending: ["state": state.rawValue])
        }
        let (tone, words, buttons): (Tone, String, [HTML?]) =
            switch batch.state {
            case .file where batch.mayDownload == true:
                (
                    .info,
                    t(
                        "Upload the file in your internet banking, once. If the bank refuses a payout, open it here and reject it."
                    ),
                    downloads(of: batch)
                )
            case .file:
                (
                    .info,
                    t(
                        "The file was downloaded on \(batch.downloadedAt.map(moment) ?? ""). The next statements settle it."
                    ),
                    [batch.formats == nil ? nil : anotherCopy]
                )
            case .sending: (.info, t("It is being sent to Fio."), [])
            case .sent: (.success, t("Fio has it. Confirm it in your internet banking."), [])
            case .refused:
                (
                    .error, t("Fio did not take it. Nothing was paid."),
                    [turn(t("Send it again"), .sending), turn(t("Make it a file"), .file)]
                )
            case .unknown:
                (
                    .warning, t("Fio's answer was lost. Look in your internet banking whether this batch is there."),
                    [turn(t("It is there"), .sent), turn(t("It is not there"), .refused)]
                )
            }
        return "\(notice(tone, words))\(small: batch.note)\(if: isOperator, actions(buttons))"
    }

    private func downloads(of batch: PayoutBatch) -> [HTML?] {
        (batch.formats ?? []).enumerated().map { index, format in
            let address = Link.batchFile(batch.id).with(["format": format.rawValue])
            return index == 0
                ? button(t("Download the file"), to: address, icon: .download)
                : button(t("In the older \(format.rawValue)"), to: address, .quiet)
        }
    }

    private var anotherCopy: HTML {
        form(.batchCopy(id())).confirmation(
            t("Need the file again?"),
            effect: t(
                "If the bank has the first file, it will pay everything twice. Look in your internet banking first."),
            answer: t("The bank does not have it"))
    }
}

extension Link {
    static func batch(_ id: ID<PayoutBatch>) -> Link { Link(path: "/office/payouts/\(id)") }
    fileprivate static func batchCopy(_ id: ID<PayoutBatch>) -> Link { Link(path: "/office/payouts/\(id)/copy") }
    fileprivate static func batchFile(_ id: ID<PayoutBatch>) -> Link { Link(path: "/office/payouts/\(id)/file") }
}
