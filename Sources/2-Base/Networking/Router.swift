/// Finds the target for a method and a raw path. In a template, `{name}` stands for one segment.
package struct Router<Target: Sendable>: Sendable {
    package enum Match {
        case found(Target, parameters: [String: String])
        case wrongMethod(allowed: [String])
        case malformed
        case missing
    }

    private var tree = PathTree()
    private var targets: [Target] = []

    package init() {}

    package mutating func add(_ method: String, _ template: String, _ target: Target) {
        tree.add(method, template, index: targets.count)
        targets.append(target)
    }

    /// A literal segment wins over a parameter. HEAD is served as GET.
    package func match(_ method: String, _ path: String) -> Match {
        guard let (routes, values) = tree.walk(path) else { return .malformed }
        guard let route = routes[method == "HEAD" ? "GET" : method] else {
            return routes.isEmpty ? .missing : .wrongMethod(allowed: routes.keys.sorted())
        }
        return .found(targets[route.index], parameters: route.parameters(values))
    }
}

private struct PathTree {
    struct Route {
        var index: Int
        var names: [String]

        func parameters(_ values: [String]) -> [String: String] { Dictionary(zip(names, values)) { $1 } }
    }

    /// Children are indices into `nodes`.
    private struct Node {
        var literals: [String: Int] = [:]
        var parameter: Int?
        /// By method.
        var routes: [String: Route] = [:]
    }

    private var nodes = [Node()]

    mutating func add(_ method: String, _ template: String, index: Int) {
        var node = 0
        var names = [String]()
        for segment in template.split(separator: "/").map(String.init) {
            let isParameter = segment.hasPrefix("{")
            let child = (isParameter ? nodes[node].parameter : nodes[node].literals[segment]) ?? nodes.count
            if child == nodes.count { nodes.append(Node()) }
            if isParameter {
                nodes[node].parameter = child
                names.append(String(segment.dropFirst().dropLast()))
            } else {
                nodes[node].literals[segment] = child
            }
            node = child
        }
        nodes[node].routes[method] = Route(index: index, names: names)
    }

    /// Returns nil for a path that cannot be decoded.
    func walk(_ path: String) -> (routes: [String: Route], values: [String])? {
        var node = 0
        var values = [String]()
        for raw in Array(path.utf8).split(separator: UInt8(ascii: "/")) {
            guard let segment = URLEncoding.decode(raw) else { return nil }
            if let child = nodes[node].literals[segment] {
                node = child
            } else if let child = nodes[node].parameter {
                node = child
                values.append(segment)
            } else {
                return ([:], [])
            }
        }
        return (nodes[node].routes, values)
    }
}
