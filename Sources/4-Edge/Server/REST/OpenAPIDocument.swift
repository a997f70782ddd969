import CollettaAPI
import Formats
import Kernel

/// The OpenAPI 3.1 description of the operations, made from their types.
struct OpenAPIDocument {
    private let schemas = SchemaRecorder()

    static func make(from operations: [any Runnable.Type]) throws -> JSON {
        let document = OpenAPIDocument()
        var paths: [String: [String: JSON]] = [:]
        for operation in operations {
            paths[operation.route.path, default: [:]][operation.route.method.rawValue.lowercased()] =
                try document.describe(operation)
        }
        return [
            "openapi": "3.1.0",
            "info": [
                "title": "Colletta", "version": .string(Console.version),
                "license": ["name": "MIT", "identifier": "MIT"],
            ],
            "paths": .object(paths.mapValues(JSON.object)),
            "components": [
                "schemas": .object(document.schemas.components),
                "securitySchemes": ["token": ["type": "http", "scheme": "bearer"]],
            ],
        ]
    }

    private func describe<Operation: Runnable>(_: Operation.Type) throws -> JSON {
        let route = Operation.route
        let isUpload = Operation.self is any UploadOperation.Type
        let takesJSON = !isUpload && (route.method == .post || route.method == .put)
        var parameters: [JSON] = []
        var bodyFields: [SchemaRecorder.Field] = []
        for field in try schemas.fields(of: Operation.self) where !(isUpload && field.name == "file") {
            let isInPath = route.path.contains("{\(field.name)}")
            if let header = route.headers[field.name] {
                parameters.append(["name": .string(header), "in": "header", "schema": field.schema])
            } else if takesJSON, !isInPath {
                bodyFields.append(field)
            } else {
                parameters.append([
                    "name": .string(field.name), "in": isInPath ? "path" : "query", "required": .bool(field.isRequired),
                    "schema": field.schema,
                ])
            }
        }
        if route.method != .get { parameters.append(Self.idempotencyKey) }

        var description: [String: JSON] = [
            "operationId": .string(Operation.operationName), "summary": .string(route.summary),
            "description": .string(Self.audience(of: route)), "parameters": .array(parameters),
            "tags": [.string(String(route.path.split(separator: "/")[1]))],
            "security": route.access == .anyone ? [[:], ["token": []]] : [["token": []]],
            "responses": try responses(of: Operation.self),
        ]
        let calls = EnvelopeCall.all.filter { $0.operation == Operation.self }.map { call -> JSON in
            let names: [String: JSON?] = [
                "aliases": .object(call.aliases.mapValues(JSON.string)),
                "reply": call.reply.map { .object($0.mapValues(JSON.string)) },
            ]
            return .object(
                names.compactMapValues { $0 }.merging(["srv": .string(call.service), "op": .string(call.name)]) { $1 })
        }
        if !calls.isEmpty { description["x-envelope"] = .array(calls) }
        if isUpload {
            description["requestBody"] = ["required": .bool(true), "content": ["application/octet-stream": [:]]]
        } else if !bodyFields.isEmpty {
            description["requestBody"] = [
                "required": .bool(bodyFields.contains(where: \.isRequired)),
                "content": ["application/json": ["schema": SchemaRecorder.object(bodyFields)]],
            ]
        }
        return .object(description)
    }

    private func responses<Operation: Runnable>(of _: Operation.Type) throws -> JSON {
        let route = Operation.route
        let mayNeedApproval = try SchemaRecorder().sample(Operation.self).value.clearance.mayAsk
        var codes: [ProblemCode] = [
            .malformedRequest, .notSignedIn, .notFound, .invalidInput, .tooLarge, .rateLimited, .internalError,
            .unavailable,
        ]

        if !route.traits.contains(.forDevices) { codes.append(.forbidden) }
        if route.method != .get { codes.append(.idempotencyKeyReused) }
        if mayNeedApproval { codes += [.deviceRequired, .lockedOut] }
        if !route.traits.contains(.beforeSetUp) { codes.append(.notSetUp) }
        let problem: JSON = ["application/problem+json": ["schema": try schemas.schema(of: Problem.self)]]
        var responses = Dictionary(grouping: Set(codes + route.problems)) { String($0.status) }.mapValues {
            codes -> JSON in
            ["description": .string(codes.map(\.rawValue).sorted().joined(separator: ", ")), "content": problem]
        }
        let content: JSON =
            Operation.Output.self == Download.self
            ? ["*/*": [:]] : ["application/json": ["schema": try schemas.schema(of: Operation.Output.self)]]
        responses["200"] = ["description": "Done", "content": content]
        if mayNeedApproval {
            let waiting: JSON = ["application/json": ["schema": try schemas.schema(of: ApprovalRequired.self)]]
            responses["202"] = ["description": "Nothing was done yet: it waits for approval", "content": waiting]
        }
        return .object(responses)
    }

    private static let idempotencyKey: JSON = [
        "name": "Idempotency-Key", "in": "header", "schema": ["type": "string", "maxLength": .number("255")],
        "description":
            "A repeat with the same key gets the first reply, for 30 days. A guest's key needs 22 characters.",
    ]

    private static func audience(of route: Route) -> String {
        let who =
            switch route.access {
            case .anyone: "For anyone."
            case .member: "For members."
            case .staff: "For operators and auditors."
            case .operator: "For operators."
            }
        return who + (route.traits.contains(.forDevices) ? " Also for a paired device's token." : "")
            + (route.traits.contains(.sandboxOnly) ? " Only in a sandbox." : "")
    }
}
