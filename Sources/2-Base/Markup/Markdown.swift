import Addresses
import CCmark
import Foundation

/// A user's text in CommonMark, read by cmark.
///
/// Its markup is written here, from literals, so nothing that the user typed can become a tag. HTML in it stays text.
package struct Markdown {
    private let source: String

    /// A few lines can name one long address thousands of times.
    private static let maximumLinks = 200

    package init(_ source: String) {
        self.source = source
    }

    /// A line break stays one, as people expect. Headings start at the second level, below the page's own.
    package var html: HTML {
        var html: HTML = ""
        var links = 0
        // The ends of the links that are open. A picture inside a link makes two.
        var linkEnds: [HTML] = []
        walk { node, isStart in
            switch node.kind {
            case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
                guard isStart else { return html.appendInterpolation(linkEnds.popLast()) }
                links += 1
                let link = linkEnds.isEmpty && links <= Self.maximumLinks ? Self.link(node.address) : nil
                html.appendInterpolation(link.map(Self.anchor))
                if node.isEmpty { html.appendInterpolation(link?.description ?? "") }
                linkEnds.append(link == nil ? "" : "</a>")
            case CMARK_NODE_TEXT where linkEnds.isEmpty: html.appendInterpolation(Self.linked(node.text))
            default: html.appendInterpolation(isStart ? node.start : node.end)
            }
        }
        return html
    }

    /// Its words on one line, as for a link's preview.
    package var plainText: String {
        var text = ""
        walk { node, _ in
            text += node.text
            if !node.isInsideLine { text += " " }
        }
        let words = text.utf8.split { $0 <= UInt8(ascii: " ") }
        return String(decoding: Array(words.joined(separator: " ".utf8)), as: UTF8.self)
    }

    private func walk(_ visit: (Node, _ isStart: Bool) -> Void) {
        guard let root = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT) else { return }
        defer { cmark_node_free(root) }
        let iterator = cmark_iter_new(root)
        defer { cmark_iter_free(iterator) }
        while true {
            let event = cmark_iter_next(iterator)
            guard event != CMARK_EVENT_DONE, let node = cmark_iter_get_node(iterator) else { return }
            visit(Node(pointer: node), event == CMARK_EVENT_ENTER)
        }
    }

    private static func link(_ address: String) -> Link? {
        guard address.utf8.count <= 2000 else { return nil }
        if address.hasPrefix("mailto:") { return Link(mailTo: String(address.dropFirst("mailto:".count))) }
        return Link(external: address.hasPrefix("www.") ? "https://" + address : address) ?? Link(local: address)
    }

    private static func anchor(to link: Link) -> HTML { #"<a href="\#(link)" rel="nofollow ugc noreferrer">"# }

    /// People paste addresses bare, which CommonMark leaves as text.
    private static func linked(_ text: String) -> [HTML] {
        guard mayHoldAddress(text[...]) else { return ["\(text)"] }
        return text.split(separator: " ", omittingEmptySubsequences: false).enumerated().map { index, word in
            let space = index == 0 ? "" : " "
            guard mayHoldAddress(word) else { return "\(space + word)" }
            let before = word.prefix { "(“\"".contains($0) }
            var address = word.dropFirst(before.count)
            let punctuation = ".,;:!?”\"" + (address.contains("(") ? "" : ")")
            while let last = address.last, punctuation.contains(last) { address = address.dropLast() }
            guard !address.hasPrefix("/"), let link = link(String(address)) else { return "\(space + word)" }
            return "\(space + before)\(anchor(to: link))\(String(address))</a>\(String(word[address.endIndex...]))"
        }
    }

    private static func mayHoldAddress(_ text: Substring) -> Bool {
        text.withCString { strchr($0, Int32(UInt8(ascii: ":"))) != nil || strstr($0, "www.") != nil }
    }
}

/// Valid during the walk.
private struct Node {
    let pointer: OpaquePointer

    var kind: cmark_node_type { cmark_node_get_type(pointer) }
    var text: String { cmark_node_get_literal(pointer).map { String(cString: $0) } ?? "" }
    var address: String { cmark_node_get_url(pointer).map { String(cString: $0) } ?? "" }
    var isEmpty: Bool { cmark_node_first_child(pointer) == nil }

    var isInsideLine: Bool {
        [CMARK_NODE_TEXT, CMARK_NODE_CODE, CMARK_NODE_EMPH, CMARK_NODE_STRONG, CMARK_NODE_LINK].contains(kind)
    }

    var start: HTML {
        switch kind {
        case CMARK_NODE_PARAGRAPH: "<p>"
        case CMARK_NODE_HEADING: isMainHeading ? "<h2>" : "<h3>"
        case CMARK_NODE_BLOCK_QUOTE: "<blockquote>"
        case CMARK_NODE_LIST: isOrdered ? #"<ol start="\#(Int(cmark_node_get_list_start(pointer)))">"# : "<ul>"
        case CMARK_NODE_ITEM: "<li>"
        case CMARK_NODE_EMPH: "<em>"
        case CMARK_NODE_STRONG: "<strong>"
        case CMARK_NODE_CODE: "<code>\(text)</code>"
        case CMARK_NODE_CODE_BLOCK, CMARK_NODE_HTML_BLOCK: #"<p class="prose">\#(text)</p>"#
        case CMARK_NODE_THEMATIC_BREAK: "<hr>"
        case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: "<br>"
        default: "\(text)"
        }
    }

    var end: HTML {
        switch kind {
        case CMARK_NODE_PARAGRAPH: "</p>"
        case CMARK_NODE_HEADING: isMainHeading ? "</h2>" : "</h3>"
        case CMARK_NODE_BLOCK_QUOTE: "</blockquote>"
        case CMARK_NODE_LIST: isOrdered ? "</ol>" : "</ul>"
        case CMARK_NODE_ITEM: "</li>"
        case CMARK_NODE_EMPH: "</em>"
        case CMARK_NODE_STRONG: "</strong>"
        default: ""
        }
    }

    private var isMainHeading: Bool { cmark_node_get_heading_level(pointer) <= 2 }
    private var isOrdered: Bool { cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST }
}
