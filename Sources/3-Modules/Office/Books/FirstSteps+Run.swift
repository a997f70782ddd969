import CollettaAPI
import Identity
import Kernel
import Storage

extension GetFirstSteps: Query {
    package func run(in context: ReadContext) throws -> FirstSteps {
        let db = context.db
        return try FirstSteps(
            hasSecondFactor: context.actor.member?.hasSecondFactor == true,
            hasPeople: db.exists("SELECT 1 FROM people WHERE is_member = 1"), hasDues: db.exists("SELECT 1 FROM dues"),
            hasStatement: db.exists("SELECT 1 FROM statements WHERE state = 'booked'"),
            hasBudget: db.exists("SELECT 1 FROM budgets"), hasSecondOperator: db.operators().count > 1,
            hasJointRule: context.organisations.hasJointRule(.club))
    }
}
