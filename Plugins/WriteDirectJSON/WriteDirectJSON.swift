import Foundation
import PackagePlugin

/// Writes `DirectJSON.write(to:)` for each model that says `extension Model: DirectJSON {}`, from its stored fields.
@main
struct WriteDirectJSON: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let output = context.pluginWorkDirectoryURL.appending(path: "DirectJSON+Models.swift")
        let list = target.directoryURL.appending(path: "JSON/DirectJSON.swift")
        let api = try context.package.targets(named: ["CollettaAPI"])
        let models = api.flatMap { $0.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? [] }
        return [
            .buildCommand(
                displayName: "Writing JSON for the busiest models", executable: URL(filePath: "/bin/sh"),
                arguments: ["-ec", Self.script, "write", output.path, list.path] + models.map(\.path),
                inputFiles: [list] + models, outputFiles: [output])
        ]
    }

    private static let script = #"""
        output=$1; shift
        awk -F '[ :]+' '
            BEGIN { print "import CollettaAPI" }
            /^extension [A-Za-z]+: DirectJSON [{][}]$/ { isListed[$2] = 1 }
            /^public struct / && isListed[$3] {
                isOpen = 1
                print "extension " $3 " { func write(to json: inout JSONBuffer) { json.object { json in"
            }
            isOpen && /^    public (var|let) [^{]*$/ { print "json.member(\"" $4 "\", " $4 ")" }
            isOpen && /^}/ { isOpen = 0; print "} } }" }' "$@" > "$output"
        """#
}
