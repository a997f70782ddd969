import CollettaAPI
import Foundation

extension Language {
    /// What happens to it next. Nil once it is paid.
    package func outlook(of payout: Payout, in zone: TimeZone) -> String? {
        let t = self
        if let day = payout.stoppedOn?.nextBankingDay {
            return t("It is stopped. Its money is free once the statements through \(day) show that it was not paid.")
        }
        if let end = payout.waitsUntil {
            return t(
                "It goes to an account that was not paid before, so it waits until \(spell(end, in: zone)), in case someone else asked for it."
            )
        }
        return switch payout.state {
        case .requested where payout.byHandOn != nil:
            t("It is being paid by hand, and counts as paid once a statement shows it.")
        case .requested where payout.isWithheld:
            t("The money is set aside, but the payout is held back for now. The people who run this site can see why.")
        case .requested: t("The money is set aside. The people who run this site send it with their next batch.")
        case .batched: t("It is with the bank, and counts as paid once a statement shows it.")
        case .paid: nil
        case .cancelled, .rejected, .returned: t("The money is available again.")
        }
    }
}
