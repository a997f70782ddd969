import Foundation
import Kernel

extension Module {
    /// The operations and jobs of the ways to pay through a provider. Each rail's folder has a module for the rest.
    package static let rails = Module(operations: declaredOperations, jobs: declaredJobs)
}
