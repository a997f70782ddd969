/// Returns false if the task was cancelled meanwhile.
func pauseForTyping() async -> Bool {
    (try? await Task.sleep(for: .milliseconds(150))) != nil
}
