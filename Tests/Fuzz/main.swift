import Foundation
import Languages

// SwiftPM puts an executable's own entry point in the place of libFuzzer's.
@_silgen_name("LLVMFuzzerRunDriver")
func runDriver(
    _ count: UnsafeMutableRawPointer, _ arguments: UnsafeMutableRawPointer,
    _ test: @convention(c) (UnsafeRawPointer, Int) -> Int32
) -> Int32

@_silgen_name("__lsan_disable") func stopTrackingLeaks()
@_silgen_name("__lsan_enable") func trackLeaks()

// `Data` marks its pointer, so LeakSanitizer would take the embedded translations for lost.
stopTrackingLeaks()
for file in LanguageFile.all { _ = Language.named(file.head.code + "-CH") }
trackLeaks()

var argumentCount = CommandLine.argc
var arguments = CommandLine.unsafeArgv
exit(runDriver(&argumentCount, &arguments) { testOneInput($0, $1) })
