import CMicroHTTPD
import Foundation

/// One request and its reply. libmicrohttpd's thread owns it, except while its connection is suspended.
final class Exchange: @unchecked Sendable {
    private let server: HTTPServer
    private var request: HTTPRequest
    private var hasHead = false
    /// Set while the handler is asked about a large body, until the call that follows the resumption.
    private var isAsking = false
    private var dropsBody = false
    private let began = ContinuousClock.now
    private var isActive = false
    private var isSuspended = false
    private var limitBytes = 0
    private var receivedBytes = 0
    private var bufferedBytes = 0
    private var multipart: OpaquePointer?
    private var openPart = (field: "", key: "")
    private var fileCounts: [String: Int] = [:]
    private var refusal: BodyRefusal?
    private var response: HTTPResponse?
    private var spooledBytes = 0
    /// Set if the reply counts among the server's unsent ones.
    private var heldConnection: OpaquePointer?

    /// A client that is cut off while sending often misses the reply, so this much of a refused body is read.
    private static let patienceBytes = 256 << 20
    /// All large bodies together may take this much memory.
    private static let memoryBudgetBytes = 400 << 20
    private static let smallBodyBytes = 16 << 10
    private static let shortBodyBytes = 2 << 10

    private static let largeBodyBytes = 512 << 10
    private static let longestUpload = Duration.seconds(900)

    init(server: HTTPServer, target rawTarget: UnsafePointer<CChar>) {
        self.server = server
        // A target that is not UTF-8 becomes one that no decoder accepts, instead of being repaired.
        let target =
            String(validatingCString: rawTarget) ?? String(cString: rawTarget).replacing("\u{FFFD}", with: "%FF")
        let path = target.utf8.prefix { $0 != UInt8(ascii: "?") }
        let query = target.utf8.dropFirst(path.count + 1)
        request = HTTPRequest(method: "", path: String(Substring(path)), query: String(Substring(query)))
    }

    /// Called after the headers, for each piece of the body, at the body's end, and after being resumed.
    func advance(
        _ connection: OpaquePointer, method: UnsafePointer<CChar>, upload: UnsafePointer<CChar>?,
        uploadSize: UnsafeMutablePointer<Int>
    ) -> MHD_Result {
        if isSuspended {
            isSuspended = false
            server.connections.waitsForClient(connection)
        }
        if let response {
            self.response = HTTPResponse(status: response.status)
            return send(response, on: connection)
        }
        if !hasHead {
            readHead(connection, method: method)
            if refusesAtOnce { return answer(on: connection) }
            isAsking =
                refusal == nil && limitBytes > Self.largeBodyBytes && (isChunked || declaredBytes > Self.largeBodyBytes)
            guard isAsking else { return .YES }
            return suspending(connection) { [self] in
                dropsBody = await !server.handler.mayUpload(request, limitBytes: limitBytes)
            }
        }
        if isAsking {
            isAsking = false
            if dropsBody { dropBody() }
            if upload == nil { return .YES }
        }
        guard let upload, uploadSize.pointee > 0 else { return answer(on: connection) }
        take(upload, count: uploadSize.pointee)
        uploadSize.pointee = 0
        return receivedBytes > Self.patienceBytes || ContinuousClock.now > began + Self.longestUpload ? .NO : .YES
    }

    func end() {
        finishMultipart()
        server.bufferedBytes.subtract(bufferedBytes, ordering: .relaxed)
        if let heldConnection { server.unsentReplies.release(heldConnection) }
        if isActive { server.endRequest() }
    }

    private var declaredBytes: Int { request.headers["content-length"].map { Int($0) ?? .max } ?? 0 }

    private var isChunked: Bool { request.headers["transfer-encoding"] != nil }

    private var refusesAtOnce: Bool {
        refusal != nil && (declaredBytes > Self.patienceBytes || request.headers["expect"] != nil)
    }

    private func readHead(_ connection: OpaquePointer, method: UnsafePointer<CChar>) {
        hasHead = true
        request.method = String(cString: method)
        request.peerAddress = colletta_mhd_peer(connection).flatMap { IPAddress($0) }?.description ?? ""
        let this = Unmanaged.passUnretained(self).toOpaque()
        MHD_get_connection_values(
            connection, .HEADER_KIND,
            { this, _, name, value in
                guard let this, let name, let value else { return .YES }
                Unmanaged<Exchange>.fromOpaque(this).takeUnretainedValue()
                    .addHeader(String(cString: name).lowercased(), String(cString: value))
                return .YES
            }, this)
        guard declaredBytes != 0 || isChunked else { return }
        let isSmall = !isChunked && declaredBytes <= Self.smallBodyBytes
        limitBytes = isSmall ? Self.smallBodyBytes : server.handler.bodyLimitBytes(for: request)
        if declaredBytes > limitBytes {
            refusal = .tooLarge(limitBytes: limitBytes)
        } else if request.isMultipart {
            multipart = MHD_create_post_processor(
                connection, 16 << 10,
                { this, _, name, fileName, _, _, data, offset, count in
                    guard let this, let name else { return .NO }
                    let piece = data.map { Data(bytes: $0, count: count) } ?? Data()
                    return Unmanaged<Exchange>.fromOpaque(this).takeUnretainedValue()
                        .addPart(
                            String(cString: name), fileName.map { String(cString: $0) }, piece, isFirst: offset == 0)
                }, this)
            if multipart == nil { refusal = .malformed }
        }
    }

    private func addHeader(_ name: String, _ value: String) {
        let earlier = request.headers[name].map { $0 + (name == "cookie" ? "; " : ", ") }
        request.headers[name] = (earlier ?? "") + value
    }

    /// Further files of one field are named `file 2`, `file 3` and so on.
    private func addPart(_ name: String, _ fileName: String?, _ piece: Data, isFirst: Bool) -> MHD_Result {
        // A part whose first piece was empty starts at offset zero again.
        let isContinued = !isFirst || (openPart.field == name && request.parts[openPart.key]?.content.isEmpty == true)
        if isContinued {
            request.parts[openPart.key]?.content.append(piece)
            return .YES
        }
        if fileName != nil { fileCounts[name, default: 0] += 1 }
        let number = fileName == nil ? 1 : fileCounts[name] ?? 1
        openPart = (name, number == 1 ? name : "\(name) \(number)")
        request.parts[openPart.key] = FormPart(content: piece, fileName: fileName)
        return request.parts.count <= URLEncoding.maximumFields ? .YES : .NO
    }

    private func take(_ upload: UnsafePointer<CChar>, count: Int) {
        receivedBytes += count
        guard refusal == nil, !dropsBody else { return }
        bufferedBytes += count
        let allBuffered = server.bufferedBytes.add(count, ordering: .relaxed).newValue
        if receivedBytes > limitBytes {
            refuse(.tooLarge(limitBytes: limitBytes))
        } else if receivedBytes > Self.smallBodyBytes, allBuffered > Self.memoryBudgetBytes {
            refuse(.busy)
        } else if let multipart {
            if MHD_post_process(multipart, upload, count) == .NO { refuse(.malformed) }
        } else {
            request.body.append(contentsOf: UnsafeRawBufferPointer(start: upload, count: count))
        }
    }

    private func refuse(_ reason: BodyRefusal) {
        refusal = reason
        releaseBody()
    }

    private func releaseBody() {
        request.body = Data()
        request.parts = [:]
        server.bufferedBytes.subtract(bufferedBytes, ordering: .relaxed)
        bufferedBytes = 0
    }

    private func dropBody() {
        if let multipart { MHD_destroy_post_processor(multipart) }
        multipart = nil
    }

    private func finishMultipart() {
        guard let processor = multipart else { return }
        multipart = nil
        if MHD_destroy_post_processor(processor) == .NO, refusal == nil { refuse(.malformed) }
    }

    private func answer(on connection: OpaquePointer) -> MHD_Result {
        finishMultipart()
        return suspending(connection) { [self] in
            if let refusal {
                response = await server.handler.respond(to: request, refusing: refusal)
            } else {
                response = await server.handler.respond(to: request)
            }
            if bufferedBytes > Self.smallBodyBytes { releaseBody() }
            if let body = response?.body, body.count >= Spool.smallestBytes { await spool(body) }
        }
    }

    /// With a full disk the body stays in memory, under that budget.
    private func spool(_ body: Data) async {
        guard let file = await server.spool.file(holding: body) else { return }
        response?.file = file
        response?.body = Data()
        spooledBytes = body.count
    }

    private func suspending(_ connection: OpaquePointer, during work: @escaping @Sendable () async -> Void)
        -> MHD_Result
    {
        guard isActive || server.beginRequest() else {
            var closing = HTTPResponse(status: 503)
            closing.add("Connection", "close")
            return send(closing, on: connection)
        }
        isActive = true
        isSuspended = true
        server.connections.waitsForServer(connection)
        MHD_suspend_connection(connection)
        let address = UInt(bitPattern: connection)
        let finish: @Sendable () async -> Void = {
            await work()
            MHD_resume_connection(OpaquePointer(bitPattern: address))
        }
        let executor = server.handler.executor(for: request)
        // Reading a short request takes less than waking another thread for it.
        if executor == nil, receivedBytes <= Self.shortBodyBytes {
            Task.immediate(operation: finish)
        } else {
            Task(executorPreference: executor, operation: finish)
        }
        return .YES
    }

    private func send(_ response: HTTPResponse, on connection: OpaquePointer) -> MHD_Result {
        let made: OpaquePointer? =
            if let file = response.file {
                makeReply(file: file, on: connection)
            } else {
                makeReply(body: response.body, on: connection)
            }
        guard let reply = made else { return .NO }
        defer { MHD_destroy_response(reply) }
        // libmicrohttpd refuses a header that holds a line break.
        for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
        return MHD_queue_response(connection, UInt32(response.status), reply)
    }

    private func makeReply(body: Data, on connection: OpaquePointer) -> OpaquePointer? {
        if body.count >= UnsentReplies.smallestBytes {
            heldConnection = connection
            server.unsentReplies.holdMemory(bytes: body.count, for: connection)
        }
        return body.withUnsafeBytes {
            MHD_create_response_from_buffer($0.count, .init(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
        }
    }

    /// libmicrohttpd sends it with `sendfile`, and closes the descriptor that it is given.
    private func makeReply(file: FileHandle, on connection: OpaquePointer) -> OpaquePointer? {
        guard let size = try? file.seekToEnd() else { return nil }
        let descriptor = fcntl(file.fileDescriptor, F_DUPFD_CLOEXEC, 0)
        guard descriptor >= 0 else { return nil }
        guard let reply = MHD_create_response_from_fd64(size, descriptor) else {
            close(descriptor)
            return nil
        }
        heldConnection = connection
        server.unsentReplies.holdFile(for: connection)
        if spooledBytes > 0 { server.unsentReplies.holdSpool(bytes: spooledBytes, for: connection) }
        return reply
    }
}
