// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.
import CollettaAPI
import Foundation

/// An organisation's cards, groups and roles.
#if canImport(ObjectiveC)
    @objc(CLTCompanyService)
#endif
public final class CompanyService: NSObject, Sendable {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
        super.init()
    }

    /// Agree to another owner's step. It runs once enough have. It may need approval.
    @discardableResult
    public func agreeToProposal(_ input: AgreeToProposal, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Proposal
    {
        try await connection.run(Endpoint("smeprofiling", "agreeToProposal"), input, options)
    }

    /// Give an organisation's card to a holder and a group. It may need approval.
    @discardableResult
    public func assignCard(_ input: AssignCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("smeprofiling", "assignCard"), input, options)
    }

    /// Register a card, or ask for a virtual one. It may need approval.
    @discardableResult
    public func createCard(_ input: CreateCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("smeprofiling", "createCard"), input, options)
    }

    /// Make a group. It may need approval.
    @discardableResult
    public func createGroup(_ input: CreateGroup, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> OrganisationGroup
    {
        try await connection.run(Endpoint("smeprofiling", "createGroup"), input, options)
    }

    /// Make an organisation, and be its first owner.
    @discardableResult
    public func createOrganisation(_ input: CreateOrganisation, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "createOrganisation"), input, options)
    }

    /// Delete a group that has no cards.
    @discardableResult
    public func deleteGroup(_ input: DeleteGroup, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("smeprofiling", "deleteGroup"), input, options)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ input: GetCard, options: CallOptions = CallOptions()) async throws(CollettaError) -> Card {
        try await connection.run(Endpoint("smeprofiling", "getCard"), input, options)
    }

    /// Read one's alerts for a card, a group or an organisation.
    @discardableResult
    public func getCardAlerts(_ input: GetCardAlerts = GetCardAlerts(), options: CallOptions = CallOptions())
        async throws(CollettaError) -> CardAlerts
    {
        try await connection.run(Endpoint("smeprofiling", "getCardAlerts"), input, options)
    }

    /// Sum payments by day and category, for the last 30 days unless told otherwise.
    @discardableResult
    public func getCardStatistics(
        _ input: GetCardStatistics = GetCardStatistics(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> CardStatistics {
        try await connection.run(Endpoint("smeprofiling", "getCardStatistics"), input, options)
    }

    /// Read an organisation's members and groups, as its member or the staff.
    @discardableResult
    public func getOrganisation(_ input: GetOrganisation, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "getOrganisation"), input, options)
    }

    /// Read the layers on all of an organisation's cards, or on a group's.
    @discardableResult
    public func getOrganisationControls(_ input: GetOrganisationControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Page<CardLayer>
    {
        try await connection.run(Endpoint("smeprofiling", "getOrganisationControls"), input, options)
    }

    /// Invite a member into an organisation.
    @discardableResult
    public func inviteToOrganisation(_ input: InviteToOrganisation, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "inviteToOrganisation"), input, options)
    }

    /// Accept an organisation's invitation.
    @discardableResult
    public func joinOrganisation(_ input: JoinOrganisation, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "joinOrganisation"), input, options)
    }

    /// List the payments of a card, a group, an organisation or oneself, newest first.
    @discardableResult
    public func listCardAuthorizations(
        _ input: ListCardAuthorizations = ListCardAuthorizations(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> Page<CardAuthorization> {
        try await connection.run(Endpoint("smeprofiling", "listCardAuthorizations"), input, options)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(_ input: ListCards = ListCards(), options: CallOptions = CallOptions())
        async throws(CollettaError) -> Page<Card>
    {
        try await connection.run(Endpoint("smeprofiling", "listCards"), input, options)
    }

    /// List one's notifications, newest first.
    @discardableResult
    public func listNotifications(
        _ input: ListNotifications = ListNotifications(), options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> Page<Notice> {
        try await connection.run(Endpoint("smeprofiling", "listNotifications"), input, options)
    }

    /// List the organisations that one is in, or invited to.
    @discardableResult
    public func listOrganisations(options: CallOptions = CallOptions()) async throws(CollettaError) -> Page<
        Organisation
    > {
        try await connection.run(Endpoint("smeprofiling", "listOrganisations"), ListOrganisations(), options)
    }

    /// List what waits for other owners, oldest first.
    @discardableResult
    public func listProposals(_ input: ListProposals, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Page<Proposal>
    {
        try await connection.run(Endpoint("smeprofiling", "listProposals"), input, options)
    }

    /// Mark a notification as read.
    @discardableResult
    public func readNotification(_ input: ReadNotification, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Notice
    {
        try await connection.run(Endpoint("smeprofiling", "readNotification"), input, options)
    }

    /// End an owner's step that is waiting.
    @discardableResult
    public func rejectProposal(_ input: RejectProposal, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Proposal
    {
        try await connection.run(Endpoint("smeprofiling", "rejectProposal"), input, options)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(_ input: RemoveCard, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Done
    {
        try await connection.run(Endpoint("smeprofiling", "removeCard"), input, options)
    }

    /// Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need approval.
    @discardableResult
    public func removeFromOrganisation(_ input: RemoveFromOrganisation, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Done
    {
        try await connection.run(Endpoint("smeprofiling", "removeFromOrganisation"), input, options)
    }

    /// Let each owner act alone. It may need approval.
    @discardableResult
    public func removeJointRule(_ input: RemoveJointRule, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "removeJointRule"), input, options)
    }

    /// Replace one's alerts for a card, a group or an organisation.
    @discardableResult
    public func setCardAlerts(_ input: SetCardAlerts, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> CardAlerts
    {
        try await connection.run(Endpoint("smeprofiling", "setCardAlerts"), input, options)
    }

    /// Change some of the caller's own controls on a card, or replace all. It may need approval.
    @discardableResult
    public func setCardControls(_ input: SetCardControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Card
    {
        try await connection.run(Endpoint("smeprofiling", "setCardControls"), input, options)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(_ input: SetCardState, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Card
    {
        try await connection.run(Endpoint("smeprofiling", "setCardState"), input, options)
    }

    /// Set when other owners must agree. It may need approval.
    @discardableResult
    public func setJointRule(_ input: SetJointRule, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "setJointRule"), input, options)
    }

    /// Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval.
    @discardableResult
    public func setOrganisationControls(_ input: SetOrganisationControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Page<CardLayer>
    {
        try await connection.run(Endpoint("smeprofiling", "setOrganisationControls"), input, options)
    }

    /// Make a member an owner, or an owner a plain member. It may need approval.
    @discardableResult
    public func setOrganisationOwner(_ input: SetOrganisationOwner, options: CallOptions = CallOptions())
        async throws(CollettaError) -> Organisation
    {
        try await connection.run(Endpoint("smeprofiling", "setOrganisationOwner"), input, options)
    }

    /// Try controls on past payments. Nothing is changed.
    @discardableResult
    public func tryCardControls(_ input: TryCardControls, options: CallOptions = CallOptions())
        async throws(CollettaError) -> ControlsTrial
    {
        try await connection.run(Endpoint("smeprofiling", "tryCardControls"), input, options)
    }

    /// Set a group's name and admin. It may need approval.
    @discardableResult
    public func updateGroup(_ input: UpdateGroup, options: CallOptions = CallOptions()) async throws(CollettaError)
        -> OrganisationGroup
    {
        try await connection.run(Endpoint("smeprofiling", "updateGroup"), input, options)
    }
}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
#if canImport(ObjectiveC)
    @objc
#endif
extension CompanyService {
    /// Agree to another owner's step. It runs once enough have. It may need approval.
    @discardableResult
    public func agreeToProposal(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "agreeToProposal"), fields, success, failure)
    }

    /// Give an organisation's card to a holder and a group. It may need approval.
    @discardableResult
    public func assignCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "assignCard"), fields, success, failure)
    }

    /// Register a card, or ask for a virtual one. It may need approval.
    @discardableResult
    public func createCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "createCard"), fields, success, failure)
    }

    /// Make a group. It may need approval.
    @discardableResult
    public func createGroup(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "createGroup"), fields, success, failure)
    }

    /// Make an organisation, and be its first owner.
    @discardableResult
    public func createOrganisation(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "createOrganisation"), fields, success, failure)
    }

    /// Delete a group that has no cards.
    @discardableResult
    public func deleteGroup(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "deleteGroup"), fields, success, failure)
    }

    /// Read a card, its controls and what is left of its limits.
    @discardableResult
    public func getCard(_ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback)
        -> RunningCall
    {
        connection.start(Endpoint("smeprofiling", "getCard"), fields, success, failure)
    }

    /// Read one's alerts for a card, a group or an organisation.
    @discardableResult
    public func getCardAlerts(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "getCardAlerts"), fields, success, failure)
    }

    /// Sum payments by day and category, for the last 30 days unless told otherwise.
    @discardableResult
    public func getCardStatistics(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "getCardStatistics"), fields, success, failure)
    }

    /// Read an organisation's members and groups, as its member or the staff.
    @discardableResult
    public func getOrganisation(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "getOrganisation"), fields, success, failure)
    }

    /// Read the layers on all of an organisation's cards, or on a group's.
    @discardableResult
    public func getOrganisationControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "getOrganisationControls"), fields, success, failure)
    }

    /// Invite a member into an organisation.
    @discardableResult
    public func inviteToOrganisation(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "inviteToOrganisation"), fields, success, failure)
    }

    /// Accept an organisation's invitation.
    @discardableResult
    public func joinOrganisation(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "joinOrganisation"), fields, success, failure)
    }

    /// List the payments of a card, a group, an organisation or oneself, newest first.
    @discardableResult
    public func listCardAuthorizations(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "listCardAuthorizations"), fields, success, failure)
    }

    /// List the cards that one holds, or those that one may see in an organisation.
    @discardableResult
    public func listCards(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "listCards"), fields, success, failure)
    }

    /// List one's notifications, newest first.
    @discardableResult
    public func listNotifications(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "listNotifications"), fields, success, failure)
    }

    /// List the organisations that one is in, or invited to.
    @discardableResult
    public func listOrganisations(success: @escaping SuccessCallback, failure: @escaping FailureCallback) -> RunningCall
    {
        connection.start(Endpoint("smeprofiling", "listOrganisations"), [:], success, failure)
    }

    /// List what waits for other owners, oldest first.
    @discardableResult
    public func listProposals(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "listProposals"), fields, success, failure)
    }

    /// Mark a notification as read.
    @discardableResult
    public func readNotification(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "readNotification"), fields, success, failure)
    }

    /// End an owner's step that is waiting.
    @discardableResult
    public func rejectProposal(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "rejectProposal"), fields, success, failure)
    }

    /// Remove a card for good. Its payments stay.
    @discardableResult
    public func removeCard(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "removeCard"), fields, success, failure)
    }

    /// Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need approval.
    @discardableResult
    public func removeFromOrganisation(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "removeFromOrganisation"), fields, success, failure)
    }

    /// Let each owner act alone. It may need approval.
    @discardableResult
    public func removeJointRule(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "removeJointRule"), fields, success, failure)
    }

    /// Replace one's alerts for a card, a group or an organisation.
    @discardableResult
    public func setCardAlerts(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setCardAlerts"), fields, success, failure)
    }

    /// Change some of the caller's own controls on a card, or replace all. It may need approval.
    @discardableResult
    public func setCardControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setCardControls"), fields, success, failure)
    }

    /// Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
    @discardableResult
    public func setCardState(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setCardState"), fields, success, failure)
    }

    /// Set when other owners must agree. It may need approval.
    @discardableResult
    public func setJointRule(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setJointRule"), fields, success, failure)
    }

    /// Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval.
    @discardableResult
    public func setOrganisationControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setOrganisationControls"), fields, success, failure)
    }

    /// Make a member an owner, or an owner a plain member. It may need approval.
    @discardableResult
    public func setOrganisationOwner(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "setOrganisationOwner"), fields, success, failure)
    }

    /// Try controls on past payments. Nothing is changed.
    @discardableResult
    public func tryCardControls(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "tryCardControls"), fields, success, failure)
    }

    /// Set a group's name and admin. It may need approval.
    @discardableResult
    public func updateGroup(
        _ fields: [String: Any], success: @escaping SuccessCallback, failure: @escaping FailureCallback
    ) -> RunningCall {
        connection.start(Endpoint("smeprofiling", "updateGroup"), fields, success, failure)
    }
}
