import Foundation
import PackagePlugin

/// Lists the operations, jobs, pages and migrations that a target declares, so that none can be left off a list.
///
/// It goes by the first line of each declaration, and by the order of the files' paths.
@main
struct ListDeclarations: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let output = context.pluginWorkDirectoryURL.appending(path: "Declarations.swift")
        let sources = (target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? [])
            .sorted { $0.path < $1.path }
        return [
            .buildCommand(
                displayName: "Listing the declarations of \(target.name)", executable: URL(filePath: "/bin/sh"),
                arguments: ["-ec", Self.script, "list", output.path] + sources.map(\.path),
                inputFiles: sources, outputFiles: [output])
        ]
    }

    private static let script = #"""
        output=$1; shift
        {
            grep -hE '^import (CollettaAPI|Kernel|Storage)$' "$@" | sort -u
            awk -F '[ :]+' '
                function declare(list, items) { if (items) print "let " list " = [" items "]" }
                { sub(/^package /, "") }
                /^(extension|struct) [A-Za-z]+: ((Staged)?(Query|Command)|Runnable) / { operations = operations $2 ".self, " }
                /^struct [A-Za-z]+: (Database|Background)Job / { jobs = jobs $2 ".self, " }
                /^final class [A-Za-z]+: Screen, Routed / { screens = screens $3 ".self, " }
                /^    static let [A-Za-z]+ = Migration[(]/ { migrations = migrations "." $4 ", " }
                END {
                    declare("declaredOperations: [any Runnable.Type]", operations)
                    declare("declaredJobs: [any Job.Type]", jobs)
                    declare("declaredScreens: [any Routed.Type]", screens)
                    declare("declaredMigrations: [Migration]", migrations)
                }' "$@"
        } > "$output"
        """#
}
