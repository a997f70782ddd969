import CollettaAPI
import Foundation
import Kernel

extension Dispatcher {
    /// A fresh link that makes the first operator, or nil once there is one. Earlier set-up links stop working.
    package func firstOperatorLink() async throws -> String? {
        try await ownStage.write { context in
            guard try context.db.operatorCount() == 0 else { return nil }
            guard context.installation.isSetUp else {
                return try context.links.make(.setUp, for: nil, mailed: false).link
            }
            try context.db.deleteOperatorInvitations()
            return try context.members.invite(role: .operator, email: nil, uses: 1).link
        }
    }

}
