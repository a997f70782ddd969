import CollettaAPI
import Cryptography
import Foundation
import Identity
import Kernel
import Storage

extension CreateRecoveryKey: Command {
    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(need: .office, action: Message("Make a recovery key for backups")).withSecretResult
    }

    /// This is the one reply that holds it. The key in use stays so until this one is confirmed.
    ///
    /// A backup opens the providers' keys and every grid card. So on a password or a mailbox alone, the new key waits.
    package func run(in context: WriteContext) throws -> RecoveryKey {
        let key = RecoveryKey(drawnFrom: context.environment.randomness)
        let sealed = context.environment.secretKey.seal(Data(key.key.utf8))
        let waitsUntil = try context.protections.endOfOperatorsWait()
        try context.backups.change { state in
            state.sealedNewKey = sealed
            state.newKeyWaitsUntil = waitsUntil
        }
        try context.publish(BackupAccessChanged(.recoveryKey, by: context.actor.id))
        return key
    }
}

extension ConfirmRecoveryKey: Command {
    package var withoutSecrets: Self { Self(key: "") }

    package var clearance: Clearance { .none(because: "Only someone who was cleared to see the key knows it.") }

    package func run(in context: WriteContext) throws -> Done {
        var state = try context.backups.state()
        guard let awaited = context.backups.key(sealedAs: state.sealedNewKey) else {
            throw Problem(.wrongState, "Make a recovery key first.")
        }
        guard secretsMatch(RecoveryKey(typed: key)?.key ?? "", awaited) else {
            throw Problem.invalid("key", "This is not the recovery key. Check it for typos, or make a new one.")
        }
        if let end = state.endOfKeysWait(at: context.now) {
            let day = end.day(in: context.zone)
            throw Problem(
                .wrongState, "No device or grid card of two days' age approved this key. Enter it after \(day).")
        }
        state.sealedKey = state.sealedNewKey
        state.sealedNewKey = nil
        state.newKeyWaitsUntil = nil
        // The earlier key may be lost, so neither a download nor the bucket's latest backup is left under it.
        state.download = nil
        state.downloadedAt = nil
        state.sentAt = nil
        if try context.backups.bucket(in: state) != nil { state.dueAt = context.now }
        try context.db.save(state)
        return Done()
    }
}

extension Backups {
    func requireRecoveryKey() throws {
        guard try state().sealedKey != nil else { throw Problem(.wrongState, "Make a recovery key first.") }
    }
}
