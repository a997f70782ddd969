import Foundation
import PackagePlugin

/// Compiles the doc comments of `CollettaAPI` into a target, and the folder in which each operation is declared.
///
/// Each line of `embeddedComments` is a name such as `Pot.Kind.wish`, a space, and one line of its comment. A case goes
/// by its raw value. Nesting is told by indentation, which the formatter keeps true.
@main
struct EmbedComments: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedComments.swift")
        let api = try context.package.targets(named: ["CollettaAPI"])
        let sources = api.flatMap { $0.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? [] }
        return [
            .buildCommand(
                displayName: "Embedding the API's doc comments", executable: URL(filePath: "/bin/sh"),
                arguments: ["-ec", Self.script, "embed", output.path] + sources.map(\.path).sorted(),
                inputFiles: sources, outputFiles: [output])
        ]
    }

    private static let script = ##"""
        output=$1; shift
        LC_ALL=C awk '
            function describe(name, i) { for (i = 1; i <= count; i++) print name " " comment[i] }
            function firstName(text) {
                match(text, /[A-Za-z][A-Za-z0-9_.]*/)
                return substr(text, RSTART, RLENGTH)
            }
            BEGIN { print "let embeddedComments = #\"\"\"" }
            {
                depth = (match($0, /[^ ]/) - 1) / 4
                owner = depth > 0 ? scope[depth - 1] "." : ""
                sub(/^ *(public |package |private )?/, "")
            }
            $1 == "///" { comment[++count] = substr($0, 5); next }
            $1 ~ /^(struct|enum|protocol|extension)$/ { scope[depth] = owner firstName($2) }
            $1 ~ /^(struct|enum|protocol)$/ { describe(scope[depth]) }
            $1 == "var" || $1 == "let" { describe(owner firstName($2)) }
            $1 == "case" {
                caseCount = split(substr($0, 6), cases, ",")
                for (c = 1; c <= caseCount; c++) {
                    isRenamed = split(cases[c], quoted, "\"") == 3
                    describe(owner (isRenamed ? quoted[2] : firstName(cases[c])))
                }
            }
            /^static let route / {
                partCount = split(FILENAME, parts, "/")
                folders = folders "\"" scope[0] "\": \"" parts[partCount - 1] "\",\n"
            }
            { count = 0 }
            END {
                print "\"\"\"#"
                print "let embeddedFolders: [String: String] = [\n" folders "]"
            }' "$@" > "$output"
        """##
}
