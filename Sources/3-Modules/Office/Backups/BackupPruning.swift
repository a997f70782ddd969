import CollettaAPI
import Foundation

/// Which backups go. It counts the days that have one and never measures an age, so no clock can empty the folder.
package enum BackupPruning {
    private static let latestKept = 3
    private static let daysKept = 7
    private static let weeksKept = 4
    private static let monthsKept = 6

    /// `newest` was just made. A flawed backup never takes the place of a sound one.
    package static func outdated(among all: [BackupName], after newest: BackupName) -> Set<BackupName> {
        // Those with a later date show that the clock is or was wrong. Neither side pushes the other out.
        let earlier = all.filter { $0.time <= newest.time }
        let later = all.filter { $0.time > newest.time }
        return outdated(among: earlier).union(outdated(among: later))
    }

    /// The oldest ones that together free that much. None, if the disk is too full for that to help.
    package static func makingRoom(forBytes lacking: Int, among stored: [StoredBackup], at now: Timestamp)
        -> [BackupName]
    {
        let sound = stored.map(\.name).filter(\.isSound).sorted { $0.time > $1.time }
        let past = sound.filter { $0.time <= now }
        let spared = Set(sound.prefix(latestKept)).union(past.prefix(latestKept))
        var chosen: [BackupName] = []
        var freed = 0
        for backup in stored.sorted(by: { $0.name.time < $1.name.time }).dropLast() {
            guard freed < lacking, !spared.contains(backup.name) else { continue }
            chosen.append(backup.name)
            freed += backup.databaseBytes
        }
        return freed >= lacking ? chosen : []
    }

    private static func outdated(among all: [BackupName]) -> Set<BackupName> {
        let newestFirst = all.sorted { $0.time > $1.time }
        let sound = newestFirst.filter(\.isSound)
        // A flawed one is of use only until a few sound ones have followed it.
        let flawed = newestFirst.filter { backup in
            !backup.isSound && sound.count(where: { $0.time > backup.time }) < latestKept
        }
        return Set(all).subtracting(kept(of: sound)).subtracting(kept(of: flawed))
    }

    private static func kept(of newestFirst: [BackupName]) -> [BackupName] {
        func lastOfEach(_ count: Int, period: (Day) -> Int) -> [BackupName] {
            var seen: Set<Int> = []
            let lasts = newestFirst.filter { seen.insert(period($0.time.day(in: .gmt))).inserted }
            return Array(lasts.prefix(count))
        }
        let daily = lastOfEach(daysKept) { $0.daysSince1970 }
        // 1970 began on a Thursday.
        let weekly = lastOfEach(weeksKept) { ($0.daysSince1970 + 3) / 7 }
        let monthly = lastOfEach(monthsKept) { $0.parts.year * 12 + $0.parts.month }
        return Array(newestFirst.prefix(latestKept)) + daily + weekly + monthly
    }
}
