import CollettaAPI
import Formats
import Foundation
import Kernel

/// The OpenAPI 3.1 description of the operations, made from their types and their doc comments.
struct OpenAPIDocument {
    /// Made when it is first asked for. `OpenAPIDocumentTests` shows that it can be.
    static let standard: JSON = (try? make(from: Registry.standard.operations)) ?? JSON.object([:])

    private let schemas = SchemaRecorder()

    static func make(from operations: [any Runnable.Type]) throws -> JSON {
        let document = OpenAPIDocument()
        var paths: [String: [String: JSON]] = [:]
        for operation in operations {
            paths[operation.route.path, default: [:]][operation.route.method.rawValue.lowercased()] =
                try document.describe(operation)
        }
        let webhooks = try document.webhooks()
        return [
            "openapi": "3.1.0",
            "info": [
                "title": "Colletta", "version": .string(Console.version), "description": .string(conventions),
                "license": ["name": "MIT", "identifier": "MIT"],
            ],
            "paths": .object(paths.mapValues(JSON.object)),
            "webhooks": webhooks,
            "x-scopes": .array(APIScope.allCases.map(entry(forScope:))),
            "components": [
                "schemas": .object(document.schemas.components),
                "securitySchemes": ["token": tokenScheme],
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
            if let header = route.headers[field.name] {
                parameters.append(Self.parameter(field, named: header, in: "header"))
            } else if route.path.contains("{\(field.name)}") {
                parameters.append(Self.parameter(field, named: field.name, in: "path"))
            } else if takesJSON {
                bodyFields.append(field)
            } else {
                parameters.append(Self.parameter(field, named: field.name, in: "query"))
            }
        }
        if route.method != .get { parameters.append(Self.idempotencyKey) }

        let scopes = APIScope.opening(Operation.self)
        let callers = Self.audience(of: route) + " " + Self.demand(ofKeys: scopes)
        let paragraphs: [String?] = [DocComment.of(Operation.self)?.text, callers]
        var description: [String: JSON] = [
            "operationId": .string(Operation.operationName), "summary": .string(route.summary),
            "parameters": .array(parameters), "tags": [.string(String(route.path.split(separator: "/")[1]))],
            "security": route.access == .anyone ? [[:], ["token": []]] : [["token": []]],
            "responses": try responses(of: Operation.self),
        ]
        description["description"] = JSON.string(paragraphs.compactMap { $0 }.joined(separator: "\n\n"))
        description["x-access"] = JSON.string(route.access.rawValue)
        description["x-scope"] = JSON.array(scopes.map { JSON.string($0.rawValue) })
        description["x-topic"] = embeddedFolders[DocComment.name(of: Operation.self)].map(JSON.string)
        let calls = EnvelopeCall.all.filter { $0.operation == Operation.self }.map(Self.entry(for:))
        if !calls.isEmpty { description["x-envelope"] = JSON.array(calls) }
        if isUpload {
            let body: JSON = ["required": .bool(true), "content": ["application/octet-stream": [:]]]
            description["requestBody"] = body.adding(
                "description", text: DocComment.of("file", in: Operation.self)?.text)
        } else if !bodyFields.isEmpty {
            let content: JSON = [
                "schema": SchemaRecorder.object(bodyFields), "example": SchemaRecorder.example(of: bodyFields),
            ]
            description["requestBody"] = [
                "required": .bool(bodyFields.contains(where: \.isRequired)), "content": ["application/json": content],
            ]
        }
        return .object(description)
    }

    private static func parameter(_ field: SchemaRecorder.Field, named name: String, in place: String) -> JSON {
        var parameter: JSON = ["name": .string(name), "in": .string(place), "schema": field.schema]
        if place != "header" { parameter = parameter.adding("required", JSON.bool(field.isRequired)) }
        return parameter.adding("description", field.schema["description"]).adding("example", field.example)
    }

    private static func entry(for call: EnvelopeCall) -> JSON {
        let entry: JSON = [
            "srv": .string(call.service), "op": .string(call.name),
            "aliases": .object(call.aliases.mapValues(JSON.string)),
        ]
        return entry.adding("reply", call.reply.map { JSON.object($0.mapValues(JSON.string)) })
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
        let content: JSON = try Operation.Output.self == Download.self ? ["*/*": [:]] : json(of: Operation.Output.self)
        responses["200"] = ["description": "Done", "content": content]
        if mayNeedApproval {
            let waiting: JSON = ["application/json": ["schema": try schemas.schema(of: ApprovalRequired.self)]]
            responses["202"] = ["description": "Nothing was done yet: it waits for approval", "content": waiting]
        }
        return .object(responses)
    }

    func json<Value: Decodable>(of type: Value.Type) throws -> JSON {
        let sample = try schemas.sample(type)
        let content: JSON = ["schema": sample.schema]
        return ["application/json": content.adding("example", sample.example)]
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
