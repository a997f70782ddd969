import Formats
import Kernel
import Networking

package struct SMTPMailer: Mailer {
    package let client: SMTPClient
    package let sender: EmailAddress

    package init(client: SMTPClient, sender: EmailAddress) {
        self.client = client
        self.sender = sender
    }

    package func send(_ message: MailMessage) throws {
        try client.send(message.data(from: sender.text), from: sender.text, to: message.recipient)
    }
}
