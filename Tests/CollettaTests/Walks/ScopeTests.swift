import CollettaAPI
import Foundation
import Testing

@testable import Kernel
@testable import Server

/// Walks the operation table with a key of each scope. What each names is written down here, apart from its list.
@Suite(.serialized) struct ScopeTests {
    private static let subjects: [String: [String]] = [
        "profile": ["me"],
        "pots": ["pots", "pictures", "wish-lists"],
        "gifts": ["gifts", "me/gifts", "me/receipts", "pots/{id}/gifts"],
        "wallet": ["me/wallet", "transfers"],
        "transfers": ["transfers"],
        "payouts": ["payouts", "receipts"],
        "cards": ["cards", "card-authorizations", "card-payments", "missing-receipts", "organisations/{id}/controls"],
        "claims": ["claims", "claim-sources", "receipts"],
        "organisations": ["organisations"],
        "books": ["office/books", "office/bank-", "office/categories", "office/payouts", "office/statements"],
        "statements": ["office/statements"],
        "people": ["office/people", "office/dues"],
        "events": ["office/events"],
    ]

    private func names(_ scope: APIScope, _ operation: any APIOperation.Type) -> Bool {
        let parts = scope.rawValue.split(separator: ":").map(String.init)
        let route = operation.route
        let isWriting = parts[1] == "write"
        if operation == GetInstallation.self { return true }
        if operation == GetApproval.self || operation == WithdrawApproval.self { return isWriting }
        if operation == GetStatement.self { return scope == .writeStatements }
        if parts[0] == "profile" { return operation == GetMe.self }
        let isOfSubject = Self.subjects[parts[0], default: []].contains { route.path.hasPrefix("/v1/" + $0) }
        return isOfSubject && isWriting == (route.method != .get)
    }

    @Test func `each scope reaches only what it names, and an operator's key reaches no more`() async throws {
        try await World.run(.sqlite) { world in
            let samples = try await OperationSamples(world).all()
            for scope in APIScope.allCases {
                let key = try await world.treasurer.key(scope)
                var reached: Set<String> = []
                for (operation, _) in samples {
                    let kind = type(of: operation)
                    let problem = await key.problem(operation)
                    // An issuer's webhook reads no token, and none is set up here.
                    if kind.route.traits.contains(.urgent), problem?.code == .notFound { continue }
                    if problem?.code == .forbidden, problem?.message.description.contains("API key") == true {
                        continue
                    }
                    #expect(names(scope, kind), "\(scope.rawValue) reaches \(kind)")
                    reached.insert("\(kind)")
                }
                #expect(reached == Set(scope.operations.map { "\($0)" }), "\(scope.rawValue)")
            }
        }
    }

    @Test func `a key with every scope moves no money and widens no power before its member approves`() async throws {
        try await World.run(.sqlite) { world in
            let cast = try await OperationSamples(world)
            let samples = try await cast.all()
            let ownScopes = APIScope.allCases.filter { $0.access == .member }
            let keys: [OperationSamples.Audience: Caller] = try await [
                .owner: cast.owner.key(ownScopes), .anyMember: cast.stranger.key(ownScopes),
                .operators: world.treasurer.key(APIScope.allCases),
            ]
            // With these, the members themselves would not be asked.
            _ = try await world.dispatcher.send(UpdateApprovalPolicy(steps: []), Call(credential: .console))

            var asked: Set<String> = []
            for (operation, audience) in samples where !APIScope.opening(type(of: operation)).isEmpty {
                guard let key = keys[audience] else { continue }
                let entries = try await world.treasurer(VerifyBooks()).entries
                let powers = try await Powers(in: world)
                if await key.problem(operation)?.approval != nil { asked.insert("\(type(of: operation))") }
                #expect(try await world.treasurer(VerifyBooks()).entries == entries, "\(type(of: operation))")
                #expect(try await Powers(in: world).widened(since: powers) == [], "\(type(of: operation))")
            }
            #expect(asked.isSuperset(of: ["SendTransfer", "RequestPayout", "ConfirmStatement", "SetCardState"]))
        }
    }
}
