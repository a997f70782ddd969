import CollettaAPI
import Observation

/// An organisation's first screen. What it shows follows from the member's roles there.
@MainActor @Observable public final class OrganisationModel {
    public let id: ID<Organisation>
    public let organisation: Resource<Organisation>
    /// These two are loaded only for an owner.
    public let wallet: Resource<Wallet>
    public let proposals: Resource<[Proposal]>
    public let campaigns: PagedList<Pot>
    public private(set) var showsCards = false

    private let app: AppModel

    public init(_ app: AppModel, id: ID<Organisation>) {
        self.app = app
        self.id = id
        organisation = Resource(app) { try await app.send(GetOrganisation(id: id)) }
        wallet = Resource(app) { try await app.send(GetWallet(organisation: id)) }
        proposals = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListProposals(id: id)).items }
        campaigns = PagedList(app) { ListPots(organisation: id) }
    }

    public var isOwner: Bool { organisation.value?.isOwner == true }
    /// The staff may read an organisation that they are not in.
    public var belongs: Bool { organisation.value?.people.contains { $0.id == app.me?.id } == true }

    /// Whether the member may see and tighten the group's cards.
    public func leads(_ group: OrganisationGroup) -> Bool { isOwner || group.admin?.id == app.me?.id }

    public func place(_ part: OrganisationPart) -> Place { .spending(.organisation(id, part)) }

    public func load() async {
        await organisation.load()
        guard organisation.value != nil else { return }
        showsCards = belongs ? await app.showsCards(of: id) : false
        if isOwner {
            await wallet.load()
            await proposals.load()
        }
        await campaigns.load()
    }
}

extension Proposal {
    /// The step that it asks for.
    public var title: String { lines.first?.value ?? "" }
    /// Its first terms.
    public var summary: String { lines.dropFirst().prefix(2).map(\.value).joined(separator: " · ") }
}
