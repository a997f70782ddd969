import CXML
import CollettaAPI
import Foundation

/// An element, known by its name without a namespace.
final class XMLNode {
    let name: String
    let line: Int
    fileprivate(set) var attributes: [String: String] = [:]
    fileprivate(set) var children: [XMLNode] = []
    fileprivate var content: [UInt8] = []
    /// How many elements it holds, itself included.
    fileprivate var size = 1

    init(name: String, line: Int) {
        self.name = name
        self.line = line
    }

    var text: String? { exactText.oneLine.nonEmpty }
    var exactText: String { String(decoding: content, as: UTF8.self) }

    /// The first element at that path below this one.
    subscript(path: String...) -> XMLNode? { all(path[...]).first }

    func all(_ path: String...) -> [XMLNode] { all(path[...]) }

    private func all(_ path: ArraySlice<String>) -> [XMLNode] {
        guard let name = path.first else { return [self] }
        return children.filter { $0.name == name }.flatMap { $0.all(path.dropFirst()) }
    }
}

/// Reads XML with libxml2 and hands over each element as it ends, so that a long file need not be held whole.
///
/// A document type is refused, and with it every entity and every outside resource.
final class XMLReader {
    /// Gets an element and its ancestors, the nearest last. Returns whether the parent should keep the element.
    typealias Visitor = (XMLNode, _ ancestors: [XMLNode]) throws -> Bool

    private let visit: Visitor
    private var context: xmlParserCtxtPtr?
    private var open: [XMLNode] = []
    private var keptCount = 0
    private var failure: (any Error)?

    private static let maximumDepth = 64
    private static let maximumKeptElements = 200_000
    private static let maximumTextBytes = 1 << 20
    private static let isReady: Void = xmlInitParser()

    /// Comes before any parsing with libxml2, on the thread that does it.
    static func prepareLibrary() {
        isReady
        colletta_xml_silence()
    }

    /// The file's own declaration of its encoding counts, unless it `isUTF8` already.
    init(isUTF8: Bool = false, visit: @escaping Visitor) {
        self.visit = visit
        Self.prepareLibrary()
        var handler = Self.handler
        context = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        let ignoresDeclaration = isUTF8 ? XML_PARSE_IGNORE_ENC.rawValue : 0
        xmlCtxtUseOptions(context, Int32(XML_PARSE_NONET.rawValue | ignoresDeclaration))
    }

    deinit {
        xmlFreeParserCtxt(context)
    }

    static func read(utf8 text: Data, visit: @escaping Visitor) throws {
        try XMLReader(isUTF8: true, visit: visit).feed(text.drop { $0 <= 0x20 }, isLast: true)
    }

    /// The legacy encoding that a document or a page declares. "UTF-8" is often stale, after the file was saved again.
    static func declaredEncoding(of data: Data) -> String? {
        let head = String(decoding: data.prefix(1000), as: UTF8.self).uppercased()
        guard head.oneLine.hasPrefix("<"),
            let name = head.firstMatch(of: /(?:ENCODING|CHARSET)=\W?([A-Z0-9_\-]+)/).map({ String($0.1) }),
            !name.hasPrefix("UTF"), !name.hasSuffix("ASCII"), TextFile.isKnown(encoding: name)
        else { return nil }
        return name
    }

    func feed(_ data: Data, isLast: Bool) throws {
        Self.prepareLibrary()
        data.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            for offset in stride(from: 0, to: bytes.count, by: 65_536) where failure == nil {
                xmlParseChunk(context, start?.advanced(by: offset), Int32(min(65_536, bytes.count - offset)), 0)
            }
        }
        let status = isLast ? xmlParseChunk(context, nil, 0, 1) : 0
        if let failure { throw failure }
        guard context?.pointee.wellFormed == 1, open.isEmpty || !isLast,
            status == 0 || context?.pointee.nsWellFormed == 0
        else { throw damaged }
    }

    private var line: Int { Int(context?.pointee.input?.pointee.line ?? 0) }

    private var damaged: Problem {
        Problem(.unreadableFile, "The XML is damaged or cut short near line \(String(line)). Download the file again.")
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { reader, name, _, _, _, _, attributeCount, _, attributes in
            XMLReader.step(reader) { try $0.start(name, attributes: attributes, count: Int(attributeCount)) }
        }
        handler.endElementNs = { reader, _, _, _ in XMLReader.step(reader) { try $0.end() } }
        handler.characters = { reader, bytes, count in
            XMLReader.step(reader) { try $0.append(UnsafeBufferPointer(start: bytes, count: Int(count))) }
        }
        handler.cdataBlock = handler.characters
        handler.internalSubset = { reader, _, _, _ in
            XMLReader.step(reader) { _ in
                throw Problem(.unreadableFile, "The XML declares a document type or entities, which is not allowed.")
            }
        }
        handler.serror = { reader, error in
            XMLReader.step(reader) { if error?.pointee.level == XML_ERR_FATAL { throw $0.damaged } }
        }
        return handler
    }

    private static func step(_ pointer: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void) {
        guard let pointer else { return }
        let reader = Unmanaged<XMLReader>.fromOpaque(pointer).takeUnretainedValue()
        guard reader.failure == nil else { return }
        do {
            try body(reader)
        } catch {
            reader.failure = error
            reader.context?.pointee.disableSAX = 1
        }
    }

    private func start(
        _ name: UnsafePointer<xmlChar>?, attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?, count: Int
    )
        throws
    {
        keptCount += 1
        guard open.count < Self.maximumDepth else {
            throw Problem(.unreadableFile, "XML may be nested at most \(Self.maximumDepth) levels deep.")
        }
        guard keptCount <= Self.maximumKeptElements else {
            throw Problem(.unreadableFile, "One record of the XML has more than \(Self.maximumKeptElements) elements.")
        }
        let node = XMLNode(name: name.map { String(cString: $0) } ?? "", line: line)
        // Five pointers each: name, prefix, namespace, and the start and end of the value.
        for index in 0..<count {
            guard let fields = attributes?.advanced(by: 5 * index), let name = fields[0], let start = fields[3],
                let end = fields[4]
            else { continue }
            let value = UnsafeBufferPointer(start: start, count: end - start)
            node.attributes[String(cString: name)] = String(decoding: value, as: UTF8.self)
        }
        open.append(node)
    }

    private func append(_ text: UnsafeBufferPointer<UInt8>) throws {
        guard let node = open.last else { return }
        // Indentation between a long run of children is not worth keeping.
        if node.content.count > 100, text.allSatisfy({ $0 <= 0x20 }), node.content.last ?? 0 <= 0x20 { return }
        guard node.content.count + text.count <= Self.maximumTextBytes else {
            throw Problem(.unreadableFile, "One text in the XML is longer than \(Self.maximumTextBytes) bytes.")
        }
        node.content += text
    }

    private func end() throws {
        guard let node = open.popLast() else { return }
        if try visit(node, open) {
            open.last?.children.append(node)
            open.last?.size += node.size
        } else {
            keptCount -= node.size
        }
    }
}
