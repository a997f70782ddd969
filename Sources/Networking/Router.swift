/// Finds the target for a method and a raw path. In a template, `{name}` stands for one segment.
package struct Router<Target: Sendable>: Sendable {
    package enum Match {
        case found(Target, parameters: [String: String])
        case wrongMethod(allowed: [String])
        case malformed
        case missing
    }

    private struct Node {
        var literals: [String: Node] = [:]
        /// At most one; an array because a struct cannot hold itself directly.
        var wildcard: [Node] = []
        var targets: [String: (target: Target, names: [String])] = [:]

        mutating func update(_ segments: ArraySlice<Substring>, _ change: (inout Node) -> Void) {
            guard let segment = segments.first else { return change(&self) }
            if segment.hasPrefix("{") {
                if wildcard.isEmpty { wildcard = [Node()] }
                wildcard[0].update(segments.dropFirst(), change)
            } else {
                literals[String(segment), default: Node()].update(segments.dropFirst(), change)
            }
        }
    }

    private var root = Node()

    package init() {}

    package mutating func add(_ method: String, _ template: String, _ target: Target) {
        let segments = template.split(separator: "/")
        let names = segments.filter { $0.hasPrefix("{") }.map { String($0.dropFirst().dropLast()) }
        root.update(segments[...]) { $0.targets[method] = (target, names) }
    }

    /// A literal segment wins over a parameter. HEAD is served as GET.
    package func match(_ method: String, _ path: String) -> Match {
        var node = root
        var values: [String] = []
        for raw in path.utf8.split(separator: UInt8(ascii: "/")) {
            guard let segment = URLEncoding.decode(raw) else { return .malformed }
            if let next = node.literals[segment] {
                node = next
            } else if let next = node.wildcard.first {
                node = next
                values.append(segment)
            } else {
                return .missing
            }
        }
        guard let (target, names) = node.targets[method == "HEAD" ? "GET" : method] else {
            return node.targets.isEmpty ? .missing : .wrongMethod(allowed: node.targets.keys.sorted())
        }
        return .found(target, parameters: Dictionary(zip(names, values)) { $1 })
    }
}
