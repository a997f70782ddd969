import CollettaAPI
import Kernel

package struct PeopleMerged: Event {
    package static let kind = "people.merged"

    package var kept: ID<Contact>
    package var gone: ID<Contact>
}

/// Both entries of a person were asked for the same dues.
package struct ChargesMerged: Event {
    package static let kind = "charges.merged"

    package var kept: ID<Charge>
    package var gone: ID<Charge>
}

/// Lines under a category no longer count as donations.
package struct DonationsUnmarked: Event {
    package static let kind = "donations.unmarked"

    package var category: ID<BookCategory>
}
