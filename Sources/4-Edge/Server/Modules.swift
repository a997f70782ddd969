import Banking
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
        .banking,
        .spending,
        .inbox,
        .office,
    ]
}

extension Registry {
    static let standard = Registry(Module.all, gatekeeper: IdentityGatekeeper())
}
