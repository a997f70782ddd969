import CollettaAPI

extension OperationSamples {
    func organisationInvitationSamples() async throws -> [([any APIOperation], Audience)] {
        let id = try await owner.organisation()
        let token = linkToken(try await owner(CreateOrganisationInvitation(id: id)).link)
        // The stranger joins the first, and stays a stranger to this one.
        let other = try await owner.organisation()
        let doomed = try await owner(CreateOrganisationInvitation(id: other))

        let owners: [any APIOperation] = [
            CreateOrganisationInvitation(id: other, email: "coach@example.org"), ListOrganisationInvitations(id: other),
            RevokeOrganisationInvitation(id: other, invitation: doomed.id),
        ]
        return [
            ([GetOrganisationOffer(token: token)], .anyone), ([AcceptOrganisationInvitation(token: token)], .anyMember),
            (owners, .owner),
        ]
    }
}
