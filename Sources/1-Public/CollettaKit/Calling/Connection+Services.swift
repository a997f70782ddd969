import CollettaAPI
import CollettaClient

/// The services' calls, which name fields as the API does: `pin` for the envelope's `private:pwd`.
extension Connection {
    func run<Output: Decodable>(_ endpoint: Endpoint, _ input: some APIOperation, _ options: CallOptions)
        async throws(CollettaError) -> Output
    {
        guard let fields = try? input.fieldsToSend() else {
            throw CollettaError.invalid(nil, "The input has no JSON form.")
        }
        return try await run(endpoint, fields: fields, options).decoded()
    }

    func run(_ endpoint: Endpoint, fields: Fields, _ options: CallOptions) async throws(CollettaError) -> Fields {
        let wireNames = Endpoint.wireNames[endpoint.operation] ?? [:]
        var header = Fields()
        for (name, value) in fields { header[wireNames[name] ?? name] = value }
        do {
            return try await call(endpoint, header, options)
        } catch {
            var renamed = error
            for (name, wireName) in wireNames where wireName == error.field { renamed.field = name }
            throw renamed
        }
    }
}
