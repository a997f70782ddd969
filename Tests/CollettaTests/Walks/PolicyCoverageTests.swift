import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Kernel
@testable import Server

/// Walks the operation table as members who have a device, and watches the journal.
@Suite(.serialized) struct PolicyCoverageTests {
    @Test(arguments: Backend.all)
    func `no operation takes money from a wallet or a pot before it is approved`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let cast = try await OperationSamples(world)
            var moversOnceApproved: Set<String> = []
            for (operation, audience) in try await cast.all() {
                let (name, caller, before) = (
                    "\(type(of: operation))", cast.caller(for: audience), try await takings(in: world)
                )
                let approval = await approval(askedBy: operation, caller)
                // A payment by card is covered by the approval that issued the card.
                #expect(
                    try await (takings(in: world) == before) != (operation is PlayCardMessage),
                    "\(name) moved money without approval")
                guard let approval else { continue }
                #expect(try await caller.phone?.decide(approval, .accept).state == .accepted, "\(name)")
                if try await takings(in: world) != before { moversOnceApproved.insert(name) }
            }
            #expect(
                moversOnceApproved == [
                    "SendTransfer", "RequestPayout", "GiveToPot", "RefundGift", "VoidRecordedGift", "TakeDownPot",
                    "FundOrganisation", "AgreeToProposal", "AcceptClaim",
                ], "The walk no longer sees what it is meant to watch")
        }
    }

    @Test func `no command widens who may move or see money, or loosens a rule, without the clearance for it`()
        async throws
    {
        try await World.run(.sqlite) { world in
            let cast = try await OperationSamples(world)
            var widenersOnceApproved: Set<String> = []
            for (operation, audience) in try await cast.all() where type(of: operation).route.method != .get {
                let name = "\(type(of: operation))"
                let caller = cast.caller(for: audience)
                let before = try await Powers(in: world)
                let approval = await approval(askedBy: operation, caller)
                await world.pass()
                #expect(try await Powers(in: world).widened(since: before) == [], "\(name) asked nobody")
                guard let approval else { continue }
                try await caller.phone?.decide(approval, .accept)
                for guardian in try await Powers(in: world).widened(since: before) {
                    #expect(isCleared(operation, by: guardian), "\(name) needs the clearance of the \(guardian)")
                    widenersOnceApproved.insert(name)
                }
            }
            #expect(widenersOnceApproved == Self.wideners, "The walk no longer sees what it is meant to watch")
        }
    }

    private static let wideners: Set = [
        "AssignCard", "ChangeEmail", "ChangePassword", "ChangePhone", "ConfirmCard", "CreateAppCode", "CreateCard",
        "CreateGridCard", "CreateGroup", "CreateInvitation", "CreateMemberLink", "SaveAccount", "SetCardControls",
        "SetCardState", "SetJointRule", "SetOrganisationControls", "SetOrganisationOwner", "TrustPayee",
        "UpdateApprovalPolicy", "UpdateGroup", "UpdateMember", "UpdateProfile", "UpdateSettings", "CreateAPIKey",
        "CreateWebhook",
    ]

    private func isCleared(_ operation: any APIOperation, by guardian: Powers.Guardian) -> Bool {
        switch ((operation as? any Runnable)?.clearance, guardian) {
        case (.member, .member), (.owners, .member), (.owners, .owners), (.office, .member), (.office, .office): true
        // The operators own the club.
        case (.office, .owners): operation is UpdateMember
        default: false
        }
    }

    @Test func `every command of an operator needs the office's clearance, or is known to be harmless`() throws {
        let commands = Registry.standard.operations.filter { $0.route.access == .operator && $0.route.method != .get }
        let uncleared = try commands.filter { type in
            if case .office = try sample(of: type).clearance { false } else { true }
        }
        #expect(Set(uncleared.map { $0.operationName }) == OperationSamples.harmless)
    }

    private func sample<Operation: Runnable>(of type: Operation.Type) throws -> any Runnable {
        try SchemaRecorder().sample(type).value
    }

    private func approval(askedBy operation: some APIOperation, _ caller: Caller) async -> Approval? {
        do {
            _ = try await caller.dispatcher.send(operation, caller.call)
            return nil
        } catch {
            return (error as? Problem)?.approval
        }
    }

    /// How many entries and holds have debited a wallet or a pot, once the jobs have run.
    private func takings(in world: World) async throws -> Int {
        await world.pass()
        return try await world.dispatcher.database.read {
            try $0.number(
                """
                SELECT COUNT(*) FROM (SELECT debit FROM journal UNION ALL SELECT debit FROM holds) AS all_debits
                WHERE debit LIKE 'wallet:%' OR debit LIKE 'pot:%'
                """)
        }
    }
}
