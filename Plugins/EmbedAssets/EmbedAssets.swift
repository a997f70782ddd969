import Foundation
import PackagePlugin

/// Compiles a target's `Assets` folder into it as `embeddedAssets`, so that the server is one file.
/// `base64Assets` has the same files undecoded, which take no memory until they are read.
///
/// The package manager's own `embedInCode` needs each file listed, and writes array literals that compile slowly.
@main
struct EmbedAssets: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let folder = target.directoryURL.appending(path: "Assets")
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedAssets.swift")
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.contains(".") }
            .sorted()
        return [
            .buildCommand(
                displayName: "Embedding the assets of \(target.name)", executable: URL(filePath: "/bin/sh"),
                arguments: ["-ec", Self.script, "embed", folder.path, output.path] + names,
                inputFiles: names.map { folder.appending(path: $0) }, outputFiles: [output])
        ]
    }

    /// It holds no `$(…)` or `${…}`, which Xcode would take for a build setting and replace with nothing.
    private static let script = """
        cd "$1"; output=$2; shift 2
        {
            echo 'import Foundation'
            echo 'let base64Assets: [String: String] = ['
            for name; do
                printf '"%s": "' "$name"
                base64 < "$name" | tr -d '\\n'
                echo '",'
            done
            echo ']'
            echo 'let embeddedAssets: [String: Data] = base64Assets.compactMapValues { Data(base64Encoded: $0) }'
        } > "$output"
        """
}
