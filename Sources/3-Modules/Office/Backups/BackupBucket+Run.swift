import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

extension SetBackupBucket: Command {
    package var withoutSecrets: Self { Self(url: url, region: region, accessKey: "", secret: "") }

    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let bucket = try self.bucket(in: context)
        return ApprovalRequest(
            need: .office, action: Message("Send backups, with everybody's data, to a bucket"),
            terms: [Fact(Message("Address"), bucket.url)], unshownTerms: bucket.accessKey)
    }

    /// It calls nobody. The backup that it asks for tries the bucket, and so only once that is approved.
    package func run(in context: WriteContext) throws -> Done {
        try context.backups.requireChangeableBucket()
        try context.backups.requireRecoveryKey()
        let sealed = try context.environment.secretKey.seal(JSON.data(encoding: bucket(in: context)))
        try context.backups.change { state in
            state.sealedBucket = sealed
            state.stopSending()
            state.sentAt = nil
            state.dueAt = context.now
        }
        try context.publish(BackupAccessChanged(.bucket, by: context.actor.id))
        return Done()
    }

    private func bucket(in context: WriteContext) throws -> BucketAccess {
        let text = try Input.line(url, "url", atMost: 500)
        guard let address = WebAddress(text.trimmingCharacters(in: ["/"])),
            address.text.wholeMatch(of: /[A-Za-z]+:\/\/[^\/?#]+(\/[A-Za-z0-9._\-]+)?/) != nil
        else {
            throw Problem.invalid("url", "Enter the bucket's address, such as https://s3.example.org/club-backups.")
        }
        try context.environment.webhookSender.requireFitForPosting(address, field: "url")
        let name = try Input.optionalLine(region, "region", atMost: 60)
        guard (name ?? "").wholeMatch(of: /[A-Za-z0-9_\-]{0,60}/) != nil else {
            throw Problem.invalid("region", "Enter a region such as eu-central-1.")
        }
        return try BucketAccess(
            url: address.text, region: name, accessKey: Input.line(accessKey, "accessKey", atMost: 200),
            secret: Input.line(secret, "secret", atMost: 200), isFixed: false)
    }
}

extension RemoveBackupBucket: Command {
    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let bucket = try context.backups.bucket(in: context.backups.state()).orNotFound()
        return ApprovalRequest(
            need: .office, action: Message("Stop sending backups"), terms: [Fact(Message("Address"), bucket.url)])
    }

    package func run(in context: WriteContext) throws -> Done {
        try context.backups.requireChangeableBucket()
        try context.backups.change { state in
            guard state.sealedBucket != nil else { throw Problem.notFound }
            state.sealedBucket = nil
            state.stopSending()
            state.sentAt = nil
        }
        try context.publish(BackupAccessChanged(.noBucket, by: context.actor.id))
        return Done()
    }
}

extension Backups {
    fileprivate func requireChangeableBucket() throws {
        guard environment.backups?.fixedBucket == nil else {
            throw Problem(.wrongState, "The server's options name this bucket, so it cannot be changed here.")
        }
    }
}
