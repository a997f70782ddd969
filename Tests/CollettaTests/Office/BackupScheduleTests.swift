import CollettaAPI
import Cryptography
import Foundation
import Testing

@testable import Office

@Suite struct BackupScheduleTests {
    private let berlin = TimeZone(identifier: "Europe/Berlin") ?? .gmt
    /// Ten in the morning there.
    private let start = World.start

    private func started(everyHours hours: Int = 24) -> BackupState {
        var state = BackupState(watchedSince: .init(millisecondsSince1970: 0))
        state.start(everyHours: hours, at: start, in: berlin)
        return state
    }

    private func make(_ state: inout BackupState, at time: Timestamp, flaw: String? = nil) {
        state.begin(.make, at: time)
        let name = BackupName(tag: "5f3a9c1e", time: time, isSound: flaw == nil)
        state.noteMade(name, flaw: flaw, retryAt: state.dueAt, at: time, in: berlin)
    }

    @Test func `the first is due after a quarter of an hour, and the next at three in the morning`() {
        var state = started()
        #expect(state.dueSteps(at: start.adding(seconds: 899)) == [])
        #expect(state.dueSteps(at: start.adding(seconds: 900)) == [.make])

        make(&state, at: start.adding(seconds: 900))
        #expect(state.dueAt?.description == "2027-01-05T02:00:00Z")
    }

    @Test func `a restart keeps the night's turn, and catches up on one that it missed`() {
        var state = started()
        make(&state, at: start)
        state.start(everyHours: 24, at: start.adding(seconds: 3600), in: berlin)
        #expect(state.dueAt?.description == "2027-01-05T02:00:00Z")

        state.start(everyHours: 24, at: start.adding(days: 1), in: berlin)
        #expect(state.dueAt?.description == "2027-01-05T09:15:00Z")
    }

    @Test func `shorter turns count from three in the morning, and zero hours turn all off`() {
        #expect(started(everyHours: 6).nextTurn(after: start, in: berlin)?.description == "2027-01-04T14:00:00Z")

        let off = started(everyHours: 0)
        #expect(off.dueSteps(at: start.adding(days: 9)) == [])
        #expect(!off.health(at: start.adding(days: 9)).isFailing)
    }

    @Test func `a backup that fails or is killed is tried again in an hour, and its lease runs out`() {
        var state = started()
        state.begin(.make, at: start)
        #expect(state.isLeased(at: start.adding(seconds: 59)))
        #expect(!state.isLeased(at: start.adding(seconds: 60)))
        #expect(state.dueSteps(at: start.adding(seconds: 3599)) == [])
        #expect(state.dueSteps(at: start.adding(seconds: 3600)) == [.make])
    }

    @Test func `a clock that is put back waits neither for the turn nor for the lease that it had set`() {
        var state = started()
        make(&state, at: start.adding(days: 400))
        #expect(!state.isLeased(at: start))
        #expect(state.dueSteps(at: start) == [.make])
    }

    @Test func `one that is asked for during another follows it`() {
        var state = started()
        state.begin(.make, at: start)
        let retryAt = state.dueAt
        state.dueAt = start
        let name = BackupName(tag: "5f3a9c1e", time: start, isSound: true)
        state.noteMade(name, flaw: nil, retryAt: retryAt, at: start, in: berlin)
        #expect(state.dueSteps(at: start) == [.make])
    }

    @Test func `operators are warned once a day when a backup is half a day late, or flawed`() {
        var state = started()
        let late = start.adding(seconds: 36 * 3600 + 1)
        #expect(!state.isWarningDue(at: late.adding(seconds: -1)))
        #expect(state.isWarningDue(at: late))
        state.warnedAt = late
        #expect(!state.isWarningDue(at: late.adding(seconds: 86_399)))
        #expect(state.isWarningDue(at: late.adding(days: 1)))

        make(&state, at: late)
        #expect(!state.health(at: late).isFailing)
        make(&state, at: late.adding(days: 1), flaw: "A file is missing.")
        #expect(state.health(at: late.adding(days: 1)).isFailing)
        #expect(state.madeAt == late)
    }

    @Test func `a recovery key is read back however it was copied`() {
        let key = RecoveryKey(drawnFrom: Randomness { count in (0..<count).map { UInt8($0) } }).key
        #expect(key == "0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ")
        #expect(RecoveryKey(typed: " ol23 4567 89ab cdef\nghjk mnpqrstv-wxyz ")?.key == key)
        #expect(RecoveryKey(typed: String(key.dropLast()))?.key == nil)
    }
}
