import Addresses
import Markup
import Networking

extension HTTPResponse {
    init(redirectingTo link: Link) {
        self.init(status: 303)
        add("Location", link.description)
    }
}
