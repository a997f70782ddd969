import Foundation
import Server

@main
enum Main {
    static func main() async {
        exit(
            await Console.run(
                Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment))
    }
}
