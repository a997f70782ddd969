import CollettaAPI
import Languages
import Markup

/// What the staff enter about a person: its form, and how that is read.
extension Screen {
    func contactFields(_ form: Form, _ person: Contact?) -> HTML {
        let details = person?.details ?? ContactDetails(isMember: true)
        func field(_ name: String, _ label: String, _ value: String?, hint: String? = nil) -> HTML {
            form.input("details." + name, label, value: value, hint: hint, isOptional: true)
        }
        return """
            \(form.input("details.name", t("Full name"), value: details.name))\
            \(field("email", t("E-mail"), details.email))\
            \(field("street", t("Street and number"), details.street))\
            \(field("postalCode", t("Postcode"), details.postalCode))\
            \(field("town", t("Town"), details.town))\
            \(field("country", t("Country"), details.country))\
            \(form.checkbox("details.isMember", t("Member of the club"), isOn: details.isMember == true))\
            \(form.checkbox("details.isSupplier", t("Supplier"), isOn: details.isSupplier == true))\
            \(field("number", t("Membership number"), details.number))\
            \(field("rate", t("Rate"), details.rate, hint: t("Such as Adult or Youth.")))\
            \(field("family", t("Family"), details.family, hint: t("People with the same text here see and can pay each other's dues.")))\
            \(form.textArea("accounts", t("Bank accounts"), value: person?.accounts.joined(separator: "\n"), rows: 2, hint: t("One on each line."), isOptional: true))\
            \(field("note", t("Note"), details.note))
            """
    }

    func contactDetails() -> ContactDetails {
        ContactDetails(
            name: text("details.name"), number: text("details.number"), email: text("details.email"),
            street: text("details.street"), postalCode: text("details.postalCode"), town: text("details.town"),
            country: text("details.country"), rate: text("details.rate"), family: text("details.family"),
            note: text("details.note"), isMember: isChecked("details.isMember"),
            isSupplier: isChecked("details.isSupplier"))
    }

    func contactAccounts() -> [String] {
        text("accounts").split(whereSeparator: \.isNewline).compactMap { String($0).oneLine.nonEmpty }
    }

    /// What tells namesakes apart.
    func detail(of person: Contact) -> String {
        dotted(person.details.number, person.details.street, person.details.town, person.details.email)
    }
}
