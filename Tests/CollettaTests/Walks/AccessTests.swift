import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Kernel
@testable import Server

/// Walks the operation table, with the samples' own idea of who each operation is for.
@Suite(.serialized) struct AccessTests {
    @Test(arguments: Backend.all)
    func `every operation refuses a guest, a stranger and an auditor unless it is meant for them`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let cast = try await OperationSamples(world)
            let (samples, stranger, auditor) = (try await cast.all(), cast.stranger, cast.auditor)
            #expect(
                Set(samples.map { "\(type(of: $0.operation))" }) == Set(Registry.standard.operations.map { "\($0)" }))

            let forged = world.guest.using("not-a-token")
            let auditedBefore = try await world.treasurer(ListAuditRecords(limit: 1)).next
            for (operation, audience) in samples {
                let name = Comment(rawValue: "\(type(of: operation))")
                // An issuer's webhook goes by its signature alone, and none is set up here.
                let isWebhook = type(of: operation).route.traits.contains(.urgent)
                #expect(await forged.refusal(operation) == (isWebhook ? .notFound : .notSignedIn), name)
                guard audience != .anyone else { continue }
                #expect([.notSignedIn, .notFound].contains(await world.guest.refusal(operation)), name)
                guard audience != .anyMember else { continue }
                #expect([.forbidden, .notFound].contains(await stranger.refusal(operation)), name)
                guard audience != .staff else { continue }
                #expect([.forbidden, .notFound].contains(await auditor.refusal(operation)), name)
            }
            #expect(
                try await world.treasurer(ListAuditRecords(limit: 1)).next == auditedBefore,
                "A refusal changed something")

            // The samples are sound: their rightful callers get past the door.
            for (operation, audience) in samples {
                let refusal = await cast.caller(for: audience).refusal(operation)
                #expect(refusal == OperationSamples.laterRefusal(of: operation), "\(type(of: operation))")
            }
        }
    }

    @Test func `every operation of the API is in the table`() throws {
        let sources = URL(filePath: #filePath).appending(path: "../../../../Sources/1-Public/CollettaAPI").standardized
        let declared = try FileManager.default.subpathsOfDirectory(atPath: sources.path).filter {
            $0.hasSuffix(".swift")
        }.flatMap {
            try String(contentsOf: sources.appending(path: $0), encoding: .utf8).matches(
                of: /struct (\w+): \w+Operation/
            ).map { String($0.1) }
        }
        #expect(declared.sorted() == Registry.standard.operations.map { "\($0)" }.sorted())
    }

    @Test func `a live installation has no sandbox operations`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let operations: [any APIOperation] = [
                TopUpSandboxWallet(amount: cents(1)), AdvanceSandboxClock(advanceSeconds: 1), ListSandboxOutbox(),
                GetSandboxStatement(), FinishPlayCheckout(id: ID("none")), PlayCardMessage(id: "1", card: ID("none")),
            ]
            #expect(operations.count == Registry.standard.operations.count { $0.route.path.hasPrefix("/v1/sandbox/") })
            for operation in operations { #expect(await world.treasurer.refusal(operation) == .notFound) }
        }
    }
}
