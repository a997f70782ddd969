import CollettaAPI
import Foundation

/// Gets the reply's header, as strings, numbers, arrays and dictionaries.
public typealias SuccessCallback = @Sendable ([String: Any]) -> Void
/// Gets an error whose `code` is a `FailureKind`, and whose `userInfo` has the fields of a `CollettaError`.
public typealias FailureCallback = @Sendable (NSError) -> Void

/// An app's dictionary, copied on the app's thread. One that is no JSON fails through the callback.
struct DictionaryInput: Sendable {
    private let json: Data

    init(_ dictionary: [String: Any]) {
        // Without this check, JSONSerialization raises an exception that Swift cannot catch.
        let isJSON = JSONSerialization.isValidJSONObject(dictionary)
        let written = isJSON ? (try? JSONSerialization.data(withJSONObject: dictionary)) : nil
        json = written ?? Data()
    }

    func fields() throws(CollettaError) -> Fields { try Fields.parsing(json) }
}

extension Connection {
    /// A service's call. An entry named `rid` is its idempotency key.
    func start(
        _ endpoint: Endpoint, _ dictionary: [String: Any], _ success: @escaping SuccessCallback,
        _ failure: @escaping FailureCallback
    ) -> RunningCall {
        let input = DictionaryInput(dictionary)
        return start(success, failure) {
            var fields = try input.fields()
            let rid = fields.removeValue(forKey: "rid")?.string
            return try await self.run(endpoint, fields: fields, CallOptions(rid: rid))
        }
    }

    func start(
        _ success: @escaping SuccessCallback, _ failure: @escaping FailureCallback,
        work: @escaping @Sendable () async throws -> Fields
    ) -> RunningCall {
        start(work) { result in
            switch result {
            case .success(let reply):
                success(reply.dictionary)
            case .failure(let error):
                failure(
                    NSError(domain: CollettaError.errorDomain, code: error.errorCode, userInfo: error.errorUserInfo))
            }
        }
    }

    /// `finish` runs exactly once, on the callback queue.
    func start(
        _ work: @escaping @Sendable () async throws -> Fields,
        finish: @escaping @Sendable (Result<Fields, CollettaError>) -> Void
    ) -> RunningCall {
        let queue = envelope.settings.callbackQueue
        let task = Task<Void, Never> {
            do {
                let reply = try await work()
                queue.async { finish(.success(reply)) }
            } catch {
                let failure = error as? CollettaError ?? CollettaError.cancelled
                queue.async { finish(.failure(failure)) }
            }
        }
        return RunningCall(task)
    }
}
