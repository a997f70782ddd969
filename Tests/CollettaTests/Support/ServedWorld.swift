import CollettaAPI
import CollettaClient
import Foundation
import Networking
import Runtime
import Synchronization

@testable import Kernel
@testable import Server

extension World {
    /// The same installation behind the real HTTP server, on loopback.
    static func serve(
        outside: @Sendable (inout Environment) -> Void = { _ in },
        _ scenario: @MainActor (World, _ server: URL) async throws -> Void
    ) async throws {
        try await run(.sqlite, outside: outside) { world in
            let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
            let address = "http://127.0.0.1:\(socket.port)"
            let server = try HTTPServer(
                on: socket,
                handler: FrontDoor(world.dispatcher, publicURL: address, settings: .init(), log: Log(from: .error)))
            var failure: (any Error)?
            do { try await scenario(world, URL(string: address).orNotFound()) } catch { failure = error }
            world.dispatcher.stopWaiting()
            await server.stop(within: .seconds(1))
            if let failure { throw failure }
        }
    }
}

/// Real HTTP, on which the next calls can be made to go wrong.
final class FaultyTransport: Transport {
    enum Fault: Sendable {
        case offline
        case reply(status: Int, body: String)
        /// The server acts, and its reply is lost.
        case lostReply
        case rewritten(@Sendable (String) -> String)
    }

    let faults = Mutex<[Fault]>([])
    let calls = Atomic(0)
    private let real = URLSessionTransport()

    func fail(_ fault: Fault, times: Int = 1, after soundCalls: Int = 0) {
        let unchanged = Fault.rewritten { $0 }
        let planned = Array(repeating: fault, count: times) + Array(repeating: unchanged, count: soundCalls)
        faults.withLock { $0 = planned }
    }

    func send(_ request: TransportRequest) async throws -> TransportReply {
        calls.add(1, ordering: .relaxed)
        switch faults.withLock({ $0.popLast() }) {
        case nil: return try await real.send(request)
        case .offline: throw URLError(.notConnectedToInternet)
        case .reply(let status, let body): return TransportReply(status: status, body: Data(body.utf8))
        case .lostReply:
            _ = try await real.send(request)
            throw URLError(.networkConnectionLost)
        case .rewritten(let rewrite):
            var reply = try await real.send(request)
            reply.body = Data(rewrite(String(decoding: reply.body, as: UTF8.self)).utf8)
            return reply
        }
    }
}
