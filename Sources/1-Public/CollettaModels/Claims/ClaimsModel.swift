import CollettaAPI
import Observation

/// The member's own claims, or an organisation's, after those that wait for the member's answer.
@MainActor @Observable public final class ClaimsModel {
    public let organisation: ID<Organisation>?
    public let waiting: PagedList<Claim>
    public let claims: PagedList<Claim>

    public init(_ app: AppModel, of organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
        waiting = PagedList(app) { ListClaims(organisation: organisation, toAnswer: true) }
        claims = PagedList(app) { ListClaims(organisation: organisation) }
    }

    public var newClaimPlace: Place {
        guard let organisation else { return .spending(.newClaim(nil)) }
        return .spending(.organisation(organisation, .newClaim))
    }

    public func load() async {
        await waiting.load()
        await claims.load()
    }
}
