import CollettaAPI
import Foundation
import Testing

@testable import Office

@Suite struct BackupPruningTests {
    /// 2027-01-04, a Monday, at 02:00 UTC.
    private static let start = Timestamp(millisecondsSince1970: 1_799_028_000_000)

    private func backup(day: Int, hour: Int = 0, isSound: Bool = true) -> BackupName {
        BackupName(tag: "5f3a9c1e", time: Self.start.adding(days: day).adding(seconds: hour * 3600), isSound: isSound)
    }

    /// What is left when each is made in turn, and followed by pruning.
    private func left(after made: [BackupName]) -> Set<BackupName> {
        var kept: Set<BackupName> = []
        for name in made {
            kept.insert(name)
            kept.subtract(BackupPruning.outdated(among: Array(kept), after: name))
            #expect(kept.contains(name))
        }
        return kept
    }

    @Test func `a name says whose backup it is, of when, and whether it is sound`() {
        let flawed = backup(day: 0, isSound: false)
        #expect(backup(day: 0).description == "colletta-5f3a9c1e-2027-01-04-020000")
        #expect(flawed.fileName == "colletta-5f3a9c1e-2027-01-04-020000-flawed.zip")
        #expect(BackupName(flawed.description) == flawed)
        for other in ["notes", "colletta-5f3a9c1e-2027-02-30-020000", "colletta-5f3a9c1e-2027-01-04-020000/.."] {
            #expect(BackupName(other) == nil)
        }
    }

    @Test func `a year of nights leaves seven days, four weeks and six months`() {
        let kept = left(after: (0..<361).map { backup(day: $0) })
        let days: [String] = kept.map { $0.time.day(in: .gmt).description }.sorted()
        #expect(
            days == [
                "2027-07-31", "2027-08-31", "2027-09-30", "2027-10-31", "2027-11-30", "2027-12-12", "2027-12-19",
                "2027-12-24", "2027-12-25", "2027-12-26", "2027-12-27", "2027-12-28", "2027-12-29", "2027-12-30",
            ])
    }

    @Test func `many backups in one day push out no earlier day`() {
        let nights = (0..<6).map { backup(day: $0) }
        let today = (0..<20).map { backup(day: 6, hour: $0) }
        #expect(left(after: nights + today) == Set(nights).union(today.suffix(3)))
    }

    @Test(arguments: [-20_000, -400, 400, 20_000])
    func `a wrong clock deletes no more than a night does`(wrongDay: Int) {
        let week = (0..<7).map { backup(day: $0) }
        #expect(left(after: week + [backup(day: wrongDay)]).isSuperset(of: week.dropFirst()))
    }

    @Test func `backups that are dated ahead do not push out those made since`() {
        let ahead = (4000..<4030).map { backup(day: $0) }
        let week = (0..<7).map { backup(day: $0) }
        #expect(left(after: ahead + week).isSuperset(of: week))
    }

    @Test func `flawed backups never replace the last sound one, and go once three sound ones have followed`() {
        let sound = backup(day: 0)
        let flawed = (1..<300).map { backup(day: $0, isSound: false) }
        let meanwhile = left(after: [sound] + flawed)
        #expect(meanwhile.contains(sound))
        #expect(meanwhile.count <= 18)

        let mended = (300..<303).map { backup(day: $0) }
        #expect(left(after: [sound] + flawed + mended) == Set([sound] + mended))
    }

    @Test func `a full disk takes the oldest, only if that helps, and never the last three sound ones`() {
        let names = (0..<6).map { backup(day: $0, isSound: $0 < 5) }
        let stored = names.map { StoredBackup(name: $0, databaseBytes: 100) }
        func chosen(_ lacking: Int) -> [BackupName] {
            BackupPruning.makingRoom(forBytes: lacking, among: stored, at: Self.start.adding(days: 6))
        }
        #expect(chosen(0) == [])
        #expect(chosen(100) == [names[0]])
        #expect(chosen(101) == [names[0], names[1]])
        #expect(chosen(201) == [])
    }
}
