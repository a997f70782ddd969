"""Writes the Cordova plugin's connector for each service, in Java and in Swift."""

from pathlib import Path

from sdk_services import API, REPOSITORY, Call, Service, main

SOURCES = REPOSITORY / "sdk/cordova/src"
BRIDGE = REPOSITORY / "Tests/CordovaBridge/Bridge"
NOTICE = "// Written by scripts/generate_cordova.py. Do not edit.\n"

# These prove who calls by other means, so they are sent without the sign-in.
WITHOUT_SIGN_IN = {"registerUser", "activateUser", "login", "loginFingerprint", "getPairingOffer", "pairDevice"}


def generate(api: API) -> dict[Path, str]:
    files = {BRIDGE / "Actions.swift": bridge_actions(api)}
    for service in api.services:
        files[SOURCES / f"android/cordova/{class_of(service)}.java"] = java_connector(service)
        files[SOURCES / f"ios/{class_of(service)}.swift"] = swift_connector(service)
    return {path: f"{NOTICE}\n{text}" for path, text in files.items()}


def class_of(service: Service) -> str:
    return f"Colletta{service.name}Connector"


def needs_sign_in(call: Call) -> str:
    return "false" if call.op in WITHOUT_SIGN_IN else "true"


def java_connector(service: Service) -> str:
    cases = "".join(
        f"""\
            case "{call.op}":
                return pass(command, "{call.srv}", "{call.op}", {needs_sign_in(call)});
"""
        for call in service.calls
    )
    return f"""\
package colletta.cordova;

/** {service.summary}. */
public final class {class_of(service)} extends ServiceConnector {{
    @Override
    boolean run(String action, Command command) {{
        switch (action) {{
{cases}\
            default:
                return false;
        }}
    }}
}}
"""


def swift_connector(service: Service) -> str:
    methods = "\n".join(
        f"""\
    public func {call.op}(_ command: CDVInvokedUrlCommand) {{
        pass(command, "{call.srv}", "{call.op}", needsSignIn: {needs_sign_in(call)})
    }}
"""
        for call in service.calls
    )
    return f"""\
import Cordova
import Foundation

/// {service.summary}.
#if canImport(ObjectiveC)
    @objc({class_of(service)}) @objcMembers
#endif
public final class {class_of(service)}: ServiceConnector {{
{methods}\
}}
"""


def bridge_actions(api: API) -> str:
    """Cordova finds a method through the Objective-C runtime. Linux has none, so the test bridge needs a list."""
    connectors = "".join(f"        {class_of(service)}(),\n" for service in api.services)
    head = f"""\
import CollettaCordova
import Cordova

func serviceConnectors() -> [any Connector] {{
    [
{connectors}\
    ]
}}
"""
    return "\n".join([head, *map(bridge_extension, api.services)])


def bridge_extension(service: Service) -> str:
    cases = "".join(f'        case "{call.op}": {call.op}(command)\n' for call in service.calls)
    return f"""\
extension {class_of(service)}: Connector {{
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {{
        switch action {{
{cases}\
        default: return false
        }}
        return true
    }}
}}
"""


if __name__ == "__main__":
    main(generate)
