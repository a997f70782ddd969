import CollettaAPI
import Kernel

extension Letter {
    static func emailVerification(link: String) -> Letter {
        Letter(
            subject: Message("Confirm your e-mail address"),
            paragraphs: [Message("Open this link within a day to confirm that this address is yours.")], link: link)
    }

    static func passwordReset(link: String) -> Letter {
        Letter(
            subject: Message("Choose a new password"),
            paragraphs: [
                Message(
                    "Open this link within an hour to choose a new password. If you did not ask for it, ignore this mail."
                )
            ], link: link)
    }

    static var passwordChanged: Letter {
        Letter(subject: Message("Your password was changed"), paragraphs: [notYou])
    }

    static func emailChanged(to address: String) -> Letter {
        Letter(
            subject: Message("Your e-mail address was changed"),
            paragraphs: [Message("Your account now uses \(address)."), notYou])
    }

    package static func bankAccountChanged(ending: String) -> Letter {
        Letter(
            subject: Message("Your bank account was changed"),
            paragraphs: [Message("Your payouts now go to the account that ends in \(ending)."), notYou])
    }

    static var accountDeleted: Letter {
        Letter(
            subject: Message("Your account is deleted"),
            paragraphs: [Message("This is the last mail that you get from us."), notYou])
    }

    static func securityNotice(_ news: Message) -> Letter {
        Letter(subject: Message("Something changed in how your account is protected"), paragraphs: [news, notYou])
    }

    static func ownerReplacement(in organisation: String, on day: Day, link: String) -> Letter {
        Letter(
            subject: Message("You are about to be replaced as an owner"),
            paragraphs: [
                Message(
                    "Another owner of “\(organisation)” says that you are absent. Unless you object at this link, you are replaced on \(day)."
                )
            ],
            link: link)
    }

    static func invitation(to name: String, link: String) -> Letter {
        Letter(
            subject: Message("You are invited to \(name)"),
            paragraphs: [Message("Open this link within 14 days to create your account.")], link: link)
    }

    static func invitation(into organisation: String, by inviter: String, link: String) -> Letter {
        Letter(
            subject: Message("You are invited to \(organisation)"),
            paragraphs: [
                Message("\(inviter) invites you to “\(organisation)”."),
                Message("Open this link within 14 days to join. If you do not want to, ignore this mail."),
            ], link: link)
    }

    static func admission(to name: String, link: String) -> Letter {
        Letter(
            subject: Message("Welcome to \(name)"),
            paragraphs: [Message("Your account is ready. Sign in with the password that you chose.")], link: link)
    }

    private static var notYou: Message { Message("If this was not you, tell the people who run this site at once.") }
}
