import CollettaAPI
import Formats
import Kernel
import Testing

@testable import Server

struct OpenAPIDocumentTests {
    @Test func `a field, a case and a protocol's field take their comments`() throws {
        let fields = try SchemaRecorder().fields(of: ListPots.self)
        let limit = try #require(fields.first { $0.name == "limit" })
        #expect(limit.schema["description"]?.text?.contains("at most 100") == true)

        let kind = try SchemaRecorder().schema(of: Pot.Kind.self)
        #expect(kind["x-enumDescriptions"]?["wish"]?.text?.contains("all or nothing") == true)
        #expect(DocComment.all["ProblemCode.internal_error"]?.text.contains("idempotency key") == true)
    }

    @Test func `every example in a comment is JSON`() {
        let unreadable = DocComment.all.filter {
            $0.value.exampleText != nil && $0.value.example == nil && !$0.value.showsExampleOfType
        }
        #expect(unreadable.keys.sorted() == [])
    }

    @Test func `every operation's example decodes as its input, and its reply as its output`() throws {
        _ = try OpenAPIDocument.make(from: Registry.standard.operations)
        for operation in Registry.standard.operations { try decodeExamples(of: operation) }
    }

    private func decodeExamples<Operation: Runnable>(of type: Operation.Type) throws {
        var input = SchemaRecorder.example(of: try SchemaRecorder().fields(of: type))
        if type is any UploadOperation.Type { input = input.adding("file", JSON.string("")) }
        #expect(throws: Never.self, "\(Operation.operationName)") { try input.decoded(as: type) }

        guard Operation.Output.self != Download.self else { return }
        let reply = try #require(try SchemaRecorder().sample(Operation.Output.self).example)
        #expect(throws: Never.self, "\(Operation.operationName)") { try reply.decoded(as: Operation.Output.self) }
    }
}
