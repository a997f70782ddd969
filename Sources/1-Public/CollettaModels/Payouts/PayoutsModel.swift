import CollettaAPI
import Observation

@MainActor @Observable public final class PayoutsModel {
    public let payouts: PagedList<Payout>

    private let organisation: ID<Organisation>?

    public init(_ app: AppModel, of organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
        payouts = PagedList(app) { ListMyPayouts(organisation: organisation) }
    }

    public var accountPlace: Place { .bankAccount(of: organisation) }

    public var requestPlace: Place {
        guard let organisation else { return .spending(.newPayout(nil)) }
        return .spending(.organisation(organisation, .newPayout))
    }
}

extension Place {
    /// The member's own, unless an organisation is given.
    static func bankAccount(of organisation: ID<Organisation>?) -> Place {
        guard let organisation else { return .spending(.bankAccount) }
        return .spending(.organisation(organisation, .bankAccount))
    }
}
