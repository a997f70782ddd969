import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class ProtectionPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ProtectionPage>) {
        routes.page(.protection)
        routes.action(.protectionDevice(.parameter)) { try await $0.sendAndReturn(RemoveDevice(id: $0.id())) }
        routes.action(.protectionGrid) { $0.page(of: try await $0.send(CreateGridCard())) }
        routes.action(.protectionGridVoid) { try await $0.sendAndReturn(RemoveGridCard()) }
        routes.action(.protectionPayees) {
            try await $0.sendAndReturn(
                TrustPayee(
                    username: $0.isChecked("account") ? nil : $0.person("username"), account: $0.optional("account")))
        }
        routes.action(.protectionPayee(.parameter)) { try await $0.sendAndReturn(DistrustPayee(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let protection = try await send(GetProtection())
        let devices = protection.devices.map { device -> HTML in
            """
            \(Icon.phone)<div><strong>\(device.name)</strong>\(small: t("Paired on \(device.createdAt.day(in: visit.zone))"))</div>\
            \(form(.protectionDevice(device.id)).button(t("Revoke"), .quiet))
            """
        }
        let buttons = [
            button(
                devices.isEmpty ? t("Pair a device") : t("Pair another device"), to: .newPairing,
                devices.isEmpty ? .primary : .secondary, icon: .plus),
            devices.isEmpty ? nil : button(t("Waiting approvals"), to: .approvals, .secondary),
        ]
        return document(
            t("Approving payments"), tab: .profile, width: .medium,
            """
            \(heading(t("Approving payments"), back: (t("Profile"), Link.ownProfile)))\(status(protection))\
            \(section(t("Devices"), "\(if: !devices.isEmpty, rows(devices))\(actions(buttons))"))\
            \(section(t("Grid card"), grid(protection)))\(protection.hasExemptions ? section(t("Trusted payees"), try await payees(protection)) : nil)
            """)
    }

    private func status(_ protection: Protection) -> HTML {
        if let until = protection.blockedUntil {
            return notice(.error, t("After too many wrong codes, approvals are blocked until \(moment(until))."))
        }
        if protection.methods == [.device] {
            return notice(.success, t("Risky steps wait until you sign them on a paired device."))
        }
        if protection.isDeviceDemanded {
            return notice(.warning, t("This site moves money only for members who have paired a device."))
        }
        if protection.steps.isEmpty {
            return notice(.info, t("Pair a device, and a stolen password is no longer enough to move your money."))
        }
        if protection.methods.isEmpty {
            return notice(
                .warning,
                t(
                    "For a day after a password reset or an app's activation, nothing can be approved in the way that its link or code came."
                ))
        }
        return protection.methods == [.signIn]
            ? weakMethodNotice : notice(.info, t("You approve risky steps with a code. A paired device is safer."))
    }

    private func grid(_ protection: Protection) -> HTML {
        let words =
            protection.gridCardPrintedAt.map { t("Yours is from \($0.day(in: visit.zone)). A new one voids it.") }
            ?? t("A printed table of codes. It lets you pair a new device when yours is lost.")
        let buttons = [
            form(.protectionGrid).button(t("Make a grid card"), .secondary, icon: .print),
            protection.gridCardPrintedAt.map { _ in form(.protectionGridVoid).button(t("Void it"), .quiet) },
        ]
        return "<p>\(words)</p>\(actions(buttons))"
    }

    private func payees(_ protection: Protection) async throws -> HTML {
        let lines = protection.trustedPayees.map { payee -> HTML in
            """
            \(payee.member.map(avatar) ?? "\(Icon.bank)")<div><strong>\(payee.member?.name ?? payee.iban?.inGroupsOfFour ?? "")</strong></div>\
            \(form(.protectionPayee(payee.id)).button(t("Remove"), .quiet))
            """
        }
        let member = form(.protectionPayees, name: "member")
        let picker = try await personPicker(member, "username", t("Member"))
        let account = form(.protectionPayees, name: "account")
        return """
            <p>\(t("Payments to these need no approval, however large they are."))</p>\(if: !lines.isEmpty, rows(lines))\
            \(member.disclosure(t("Trust a member"), icon: .people, "\(picker)\(member.submit(t("Save")))"))\
            \(account.disclosure(t("Trust a bank account"), icon: .bank, "\(account.input("account", t("IBAN")))\(account.submit(t("Save")))"))
            """
    }
}

extension Link {
    fileprivate static func protectionDevice(_ id: ID<Device>) -> Link {
        Link(path: "/profile/protection/devices/\(id)")
    }
    fileprivate static let protectionGrid = Link(path: "/profile/protection/grid")
    fileprivate static let protectionGridVoid = Link(path: "/profile/protection/grid/void")
    fileprivate static let protectionPayees = Link(path: "/profile/protection/payees")
    fileprivate static func protectionPayee(_ id: ID<TrustedPayee>) -> Link {
        Link(path: "/profile/protection/payees/\(id)")
    }
}
