import CollettaAPI
import Cryptography
import Formats
import Foundation
import Identity
import Kernel
import Languages
import Rails
import Storage

extension ListConnections: Query {
    package func run(in context: ReadContext) throws -> Page<ServiceConnection> {
        Page(items: try ServiceConnection.Service.allCases.map { try context.connections.presented($0) })
    }
}

extension DisconnectService: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .office(request, when: { _ in JointStep(organisation: .club) }) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.connections.find(service).orNotFound()
        let action: Message =
            switch service {
            case .mail: Message("Disconnect the mail server")
            case .stripe: Message("Disconnect Stripe")
            case .fio: Message("Disconnect Fio banka")
            }
        let monthly = service == .stripe ? try context.stripeBalance.monthlyGiftCount() : 0
        let stranded = Fact(Message("Monthly gifts that go on at Stripe"), monthly > 0 ? String(monthly) : nil)
        let need: ApprovalRequest.Need = service == .mail ? try context.connections.needToChangeMail() : .office
        return ApprovalRequest(
            need: need, action: action, terms: record.details.terms(in: context.language), context: [stranded],
            isPrivate: true)
    }

    package func prepare(on stage: Stage) async throws {
        if service == .mail { try await stage.tryConnectedMailServer() }
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<ServiceConnection> {
        guard try context.connections.find(service) != nil else {
            try context.connections.requireChangeable(service)
            throw Problem(.wrongState, "This is not connected.")
        }
        try context.connections.tellOperators(ofChangeTo: service)
        try context.connections.delete(service)
        return .done(try context.connections.presented(service))
    }

    package func finish(_ output: ServiceConnection, on stage: Stage) async throws -> ServiceConnection {
        try await stage.dispatcher.followConnections()
        return output
    }
}

extension ServiceConnections {
    func presented(_ service: ServiceConnection.Service) throws -> ServiceConnection {
        var shown = ServiceConnection(service: service, state: try state(of: service))
        guard actor.role == .operator, shown.state != .setOnServer else { return shown }
        let onServer = environment.connector?.onServer ?? ServerSettings()
        shown.fieldsSetOnServer = onServer.fields(of: service)
        guard let record = try find(service) else { return shown }
        shown.waitsUntil = shown.state == .waiting ? record.waitsUntil : nil
        shown.changedAt = record.changedAt
        shown.changedBy = try record.changedBy.flatMap(db.person)
        shown.mail = record.details.mail
        shown.stripe = record.details.stripe
        shown.bankAccount = record.details.bankAccount
        if let sender = onServer.mailSender { shown.mail?.sender = sender }
        if service == .stripe { shown.stripe?.missingWebhook = try missingWebhook() }
        return shown
    }

    func requireChangeable(_ service: ServiceConnection.Service) throws {
        guard !environment.isStarted(with: service) else {
            throw Problem(.wrongState, "This is set on the server, and can be changed only there.")
        }
    }

    /// The secrets are bound by a keyed hash, and never shown.
    func request(_ action: Message, to details: ConnectionDetails, with settings: some Encodable) throws
        -> ApprovalRequest
    {
        ApprovalRequest(
            need: .office, action: action, terms: details.terms(in: language),
            unshownTerms: fingerprint(try JSON.text(encoding: settings)).base64URL, isPrivate: true)
    }
}

extension ServiceConnections where DB == Writing {
    func connect(
        _ service: ServiceConnection.Service, to details: ConnectionDetails, with settings: some Encodable,
        waitsUntil: Timestamp? = nil
    ) throws -> ServiceConnection {
        try tellOperators(ofChangeTo: service)
        var record = ConnectionRecord(service: service)
        record.details = details
        record.sealed = try environment.seal(settings)
        record.waitsUntil = waitsUntil
        record.changedBy = actor.id
        record.changedAt = now
        try db.save(record)
        return try presented(service)
    }
}

extension ConnectionDetails {
    /// What a signer relies on.
    func terms(in language: Language) -> [Fact] {
        var terms = [Fact(Message("Account"), bankAccount)]
        if let mail {
            terms.append(Fact(Message("Mail server"), "\(mail.host):\(mail.port)"))
            terms.append(Fact(Message("User name"), mail.username))
            terms.append(Fact(Message("Sender's address"), mail.sender))
        }
        if let stripe {
            let name = stripe.name.map { " (\($0))" } ?? ""
            let mode = stripe.isLive ? Message("Real money") : Message("Test mode")
            terms.append(Fact(Message("Stripe account"), stripe.account + name, of: stripe.account))
            terms.append(Fact(Message("Mode"), language(mode)))
            terms.append(Fact(Message("Stripe Issuing"), stripe.issuesCards ? language(Message("yes")) : nil))
        }
        return terms
    }
}
