import CollettaAPI
import CollettaModels
import SwiftUI

struct AboutView: View {
    let model: AboutModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.site, retry: model.load) { site in
                Section { contact(of: site) }
            }
            Section {
                if let link = app.link(to: "/legal") { Link(app.t("Legal notice"), destination: link) }
                if let link = app.link(to: "/privacy") { Link(app.t("Privacy"), destination: link) }
            }
        }
        .page(app.t("Contact"))
        .task { await model.load() }
    }

    @ViewBuilder private func contact(of site: SiteDetails) -> some View {
        if let file = model.logo, let logo = Images.decoded(file) {
            logo.resizable().scaledToFit().frame(height: 64).accessibilityHidden(true)
        }
        Text(site.holder).heading()
        if let address = site.address { Text(address).textSelection(.enabled) }
        if let people = model.people { Text(app.t("For help, ask \(people).")) }
        if let email = site.contactEmail, let link = model.mailLink { Link(email, destination: link) }
        if let phone = site.contactPhone, let link = model.phoneLink { Link(phone, destination: link) }
    }
}
