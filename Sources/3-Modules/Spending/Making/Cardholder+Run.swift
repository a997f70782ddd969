import CollettaAPI
import Identity
import Kernel
import Storage

extension GetCardholder: Query {
    package func run(in context: ReadContext) throws -> Cardholder {
        try context.db.cardholder(context.member().id).orNotFound().presented
    }
}

extension SaveCardholder: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Cardholder {
        guard context.environment.cardMaker != nil else { throw Problem(.wrongState, "This site does not offer that.") }
        let details = try details(in: context)
        var record =
            try context.db.cardholder(details.member) ?? CardholderRecord(member: details.member, details: details)
        guard record.state != .sending else {
            throw Problem(.wrongState, "Stripe is being given your details just now. Try again in a minute.")
        }
        record.details = details
        record.state = .saved
        record.revision += 1
        record.note = nil
        try context.db.save(record)
        if record.token != nil { try context.enqueue(SyncCardholder(member: details.member)) }
        try context.madeCards.follow("holder_id = \(details.member) AND state = 'requested'")
        return record.presented
    }

    /// Only a change is approved: the phone then gets the codes for cards that exist.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard try context.db.cardholder(context.member().id)?.token != nil else { return nil }
        let details = try details(in: context)
        return ApprovalRequest(
            need: .step(.cards), action: Message("Change your details as a cardholder"),
            terms: [
                Fact(Message("Name"), "\(details.firstName) \(details.lastName)"),
                Fact(Message("Phone"), details.phone),
            ])
    }

    private func details(in context: WriteContext) throws -> CardholderDetails {
        guard termsAccepted else { throw Problem.required("termsAccepted") }
        let me = try context.members.find(context.member().id)
        let home = try context.organisations.homeCountry()
        let checked = try PostalAddress(
            street: Input.line(address.street, "address.street", atMost: 70),
            postalCode: Input.line(address.postalCode, "address.postalCode", atMost: 16),
            town: Input.line(address.town, "address.town", atMost: 35),
            country: Input.country(address.country ?? home, "address.country"))
        return try CardholderDetails(
            member: me.id, firstName: Self.name(firstName, "firstName"), lastName: Self.name(lastName, "lastName"),
            email: me.email, phone: Input.phone(phone.cut(toScalars: 100)), address: checked,
            region: Input.optionalLine(region, "region", atMost: 35),
            birthday: birthday.map { try Input.birthday($0, today: context.today) }, language: me.language,
            acceptedAt: context.environment.clock(), acceptedFrom: context.call.address)
    }

    private static func name(_ text: String, _ field: String) throws -> String {
        let name = try Input.line(text, field, atMost: 60)
        guard name.contains(where: \.isLetter), !name.contains(where: \.isNumber) else {
            throw Problem.invalid(field, "Enter a name in letters, without digits.")
        }
        return name
    }
}

extension CardholderRecord {
    var presented: Cardholder {
        Cardholder(
            firstName: details.firstName, lastName: details.lastName, phone: details.phone, address: details.address,
            region: details.region, birthday: details.birthday, issuerNote: note)
    }
}
