import CollettaAPI
import Formats
import Kernel

extension ExportMyData: Query {
    /// Each module makes its part from the member's own lists, so it can hold nothing that those would not show.
    package func run(in context: ReadContext) throws -> Download {
        let me = try context.members.find(context.member().id)
        var parts: [String: JSON] = [:]
        for data in context.registry.memberData {
            for (name, value) in try data.export(me, context) {
                parts[name] = try JSON(parsing: JSON.data(encoding: value))
            }
        }
        return Download(contentType: "application/json", content: try JSON.data(encoding: JSON.object(parts)))
    }
}
