import Banking
import Club
import Giving
import Identity
import Inbox
import Kernel
import Office
import Rails
import Spending

extension Module {
    /// The lowest first. A new rail is one more line.
    static let all: [Module] = [
        .kernel,
        .identity,
        .giving,
        .rails,
        .stripe,
        .bitcoin,
        .club,
        .banking,
        .spending,
        .inbox,
        .office,
    ]
}

extension Registry {
    static let standard = Registry(Module.all, gatekeeper: IdentityGatekeeper())
}
