import CXML
import CollettaAPI
import Foundation

/// A web page, as libxml2's forgiving parser sees it.
final class HTMLDocument {
    /// Valid while its document is.
    struct Element: Hashable {
        fileprivate let node: xmlNodePtr

        var name: String { node.pointee.name.map { String(cString: $0) } ?? "" }

        subscript(attribute: String) -> String? { Self.taking(xmlGetProp(node, attribute)) }

        var text: String { Self.taking(xmlNodeGetContent(node)) ?? "" }

        var parent: Element? {
            node.pointee.parent.flatMap { $0.pointee.type == XML_ELEMENT_NODE ? Element(node: $0) : nil }
        }

        /// In document order. It goes no further into an element for which `enters` is false.
        func descendants(entering enters: (Element) -> Bool = { _ in true }) -> [Element] {
            var found = [Element]()
            var pending = [node.pointee.children]
            while let next = pending.popLast() {
                guard let child = next else { continue }
                pending.append(child.pointee.next)
                guard child.pointee.type == XML_ELEMENT_NODE else { continue }
                found.append(Element(node: child))
                if enters(Element(node: child)) { pending.append(child.pointee.children) }
            }
            return found
        }

        private static func taking(_ text: UnsafeMutablePointer<xmlChar>?) -> String? {
            defer { free(text) }
            return text.map { String(cString: $0) }
        }
    }

    private let document: htmlDocPtr?

    /// Valid UTF-8 is believed before any declaration; then the `charset` of the reply, then the page's own.
    init(_ data: Data, charset: String? = nil, until deadline: ContinuousClock.Instant? = nil) {
        XMLReader.prepareLibrary()
        let unicode = TextFile.encoding(of: data).hasPrefix("UTF") ? TextFile.decode(data).utf8 : nil
        let encoding = unicode != nil ? "UTF-8" : charset
        let flags = [HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET].map(\.rawValue)
        let options = flags.reduce(encoding == nil ? 0 : HTML_PARSE_IGNORE_ENC.rawValue, |)
        let source = Source(LongTags.shortened(Array(unicode ?? data)), until: deadline)
        document = withExtendedLifetime(source) {
            htmlReadIO(
                { source, buffer, room in
                    guard let source, let buffer else { return 0 }
                    return Int32(
                        Unmanaged<Source>.fromOpaque(source).takeUnretainedValue().read(into: buffer, Int(room)))
                }, nil, Unmanaged.passUnretained(source).toOpaque(), nil, encoding, Int32(options))
        }
    }

    /// Feeds the parser, which cannot be stopped in any other way. At the deadline the page seems to end.
    private final class Source {
        private var rest: ArraySlice<UInt8>
        private let deadline: ContinuousClock.Instant?

        init(_ bytes: [UInt8], until deadline: ContinuousClock.Instant?) {
            rest = bytes[...]
            self.deadline = deadline
        }

        func read(into buffer: UnsafeMutableRawPointer, _ room: Int) -> Int {
            if let deadline, .now >= deadline { return 0 }
            let piece = rest.prefix(room)
            rest = rest.dropFirst(piece.count)
            UnsafeMutableRawBufferPointer(start: buffer, count: room).copyBytes(from: piece)
            return piece.count
        }
    }

    deinit {
        xmlFreeDoc(document)
    }

    /// Also what stands after a stray `</html>`.
    var elements: [Element] {
        document.map { Element(node: UnsafeMutableRawPointer($0).assumingMemoryBound(to: xmlNode.self)).descendants() }
            ?? []
    }

    /// Text in which shops have left tags or entities, even escaped ones, as one plain line.
    static func plain(_ markup: String, atMost limit: Int) -> String {
        var text = markup.cut(toScalars: 4 * limit)
        for _ in 0..<2 where text.utf8.contains(where: { $0 == UInt8(ascii: "&") || $0 == UInt8(ascii: "<") }) {
            let spaced = ["<br", "</p", "<li", "</div"].reduce(text) { $0.replacingOccurrences(of: $1, with: " " + $1) }
            let document = HTMLDocument(Data(("<div>" + spaced.replacingOccurrences(of: "< ", with: "&lt; ")).utf8))
            text = withExtendedLifetime(document) { document.elements.first?.text ?? "" }
        }
        return text.oneLine.cut(toScalars: limit)
    }
}
