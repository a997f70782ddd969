import CollettaAPI
import Markup
import Networking

extension Screen {
    /// As the member who is signed in, or else as the device that this browser is.
    @discardableResult
    func sendAsApprover<Operation: APIOperation>(_ operation: Operation, preferringDevice: Bool = false) async throws
        -> Operation.Output
    {
        guard visit.isDevice else { return try await send(operation) }
        if visit.me != nil, !preferringDevice {
            do {
                return try await send(operation)
            } catch let problem as Problem where problem.code == .notFound {
                // It may be another member's device.
            }
        }
        return try await visit.sendAsDevice(operation)
    }

    func riskBadge(of approval: Approval) -> HTML {
        switch approval.risk {
        case .low: badge(t("Low risk"), .success)
        case .medium: badge(t("Medium risk"), .warning)
        case .high: badge(t("High risk"), .error)
        }
    }

    var weakMethodNotice: HTML {
        notice(
            .warning,
            t(
                "Asking for your password again does not protect you if it is stolen. Pair a device, or print a grid card."
            ))
    }

    /// A sandbox sends nothing, so the page shows what it would have sent.
    func playInbox() async throws -> HTML? {
        guard visit.installation.isSandbox, visit.me != nil,
            let message = try await send(ListSandboxOutbox(limit: 1)).items.first
        else { return nil }
        return notice(.info, t("In this sandbox, the message to \(message.to) is shown here: \(message.text)"))
    }

    func page(of card: GridCard) -> HTTPResponse {
        let letters = (card.rows.first ?? []).indices.map {
            #"<th scope="col">\#(String(Unicode.Scalar(UInt8(65 + $0))))</th>"# as HTML
        }
        let rows = card.rows.enumerated().map { index, cells -> HTML in
            #"<tr><th scope="row">\#(index + 1)</th>\#(cells.map { "<td>\($0)</td>" as HTML })</tr>"#
        }
        return document(
            t("Your grid card"), tab: .profile, width: .narrow,
            """
            \(heading(t("Your grid card"), lead: t("Print it now, and keep it apart from your phone. You cannot look it up later.")))\
            <table class="grid-card"><caption>\(visit.installation.name), \(visit.me?.username ?? "")</caption><thead><tr><td></td>\(letters)</tr></thead><tbody>\(rows)</tbody></table>\
            \(actions([printButton, button(t("Done"), to: .protection)]))
            """)
    }
}
