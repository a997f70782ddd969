import Addresses
import CollettaAPI
import Markup
import Networking

/// Photographs and files that back a claim or a payment by card.
final class ReceiptFiles: Screen, Routed {
    static func routes(_ routes: inout Routes<ReceiptFiles>) {
        routes.page(.receipt(.parameter))
        routes.page(.receiptFile(.parameter)) { try await $0.attachment(receipt: $0.id()) }
        routes.page(.receiptPreview(.parameter)) { try await $0.picture(orElse: Assets.link("document.svg")) }
    }

    func show() async throws -> HTTPResponse { try await picture(orElse: .receiptFile(id())) }

    private func picture(orElse other: Link) async throws -> HTTPResponse {
        do {
            let picture = try await send(GetReceiptPicture(id: id()))
            var response = HTTPResponse(picture)
            // Each request converts the photo anew. The browser's copy serves only the same sign-in.
            response.add("Cache-Control", "private, max-age=3600")
            response.add("Vary", "Cookie")
            return response
        } catch let problem as Problem where problem.code == .unreadableFile {
            return HTTPResponse(redirectingTo: other)
        }
    }
}

/// How large the files of `receiptInputs` may be together.
let severalReceiptsBytes = 3 * UploadReceipt.maximumFileBytes

extension Screen {
    func gallery(of receipts: [ID<Receipt>], action: (ID<Receipt>) -> HTML? = { _ in nil }) -> HTML {
        let items = receipts.enumerated().map { index, id -> HTML in
            """
            <li>\
            <a href="\(Link.receipt(id))"><img src="\(Link.receiptPreview(id))" alt="\(t("Receipt \(index + 1)"))" loading="lazy"></a>\
            \(link(t("Download"), to: .receiptFile(id)))\
            \(action(id))\
            </li>
            """
        }
        return "\(if: !items.isEmpty, #"<ul class="receipts">\#(items)</ul>"#)"
    }

    /// One button for the camera, and one for files. With `sendsAtOnce`, a script submits the form when one is chosen.
    func receiptInputs(_ form: Form, _ label: String, _ style: ButtonStyle = .secondary, sendsAtOnce: Bool = false)
        -> HTML
    {
        let camera = form.fileButton(
            label, icon: .camera, style, #"accept="image/*" capture="environment""#)
        let files = form.fileButton(
            t("Choose a file"), icon: .upload, .quiet, #"accept="application/pdf,image/*,.heic" multiple"#)
        return
            #"<div class="receipt-inputs"\#(if: sendsAtOnce, " data-sends")>\#(camera)\#(files)\#(form.error("file"))</div>"#
    }

    /// Uploads what was chosen in `receiptInputs`, and hands over each id at once.
    func uploadReceipts(_ take: (ID<Receipt>) async throws -> Void) async throws {
        let names = visit.request.parts.keys.filter { $0 == "file" || $0.hasPrefix("file ") }
        for upload in names.sorted(by: { ($0.count, $0) < ($1.count, $1) }).compactMap(file) {
            try await take(send(UploadReceipt(file: upload.content)).id)
        }
    }
}

extension Link {
    fileprivate static func receipt(_ id: ID<Receipt>) -> Link { Link(path: "/till-receipts/\(id)") }
    fileprivate static func receiptFile(_ id: ID<Receipt>) -> Link { Link(path: "/till-receipts/\(id)/file") }
    static func receiptPreview(_ id: ID<Receipt>) -> Link { Link(path: "/till-receipts/\(id)/preview") }
}
