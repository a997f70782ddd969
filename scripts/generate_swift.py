#!/usr/bin/env python3
"""Write the iOS library's services from the server's OpenAPI document."""

import subprocess
import textwrap
from pathlib import Path

from sdk_services import API, REPOSITORY, Call, Service, main

FOLDER = REPOSITORY / "Sources/1-Public/CollettaKit/Services"
HEAD = "// Written by scripts/generate_swift.py. Run `make generate` instead of editing it.\n"
COMMENT_WIDTH = 112

# These go without the sign-in, since one that has ended would be refused.
FOR_GUESTS = {"registerUser", "activateUser", "login", "loginFingerprint", "getPairingOffer", "pairDevice"}
# The envelope cuts these replies down, so CollettaAPI's types cannot read them.
OWN_TYPES = {"SignedIn": "AppSignIn"}


def for_objective_c(attribute: str) -> str:
    return f"#if canImport(ObjectiveC)\n{attribute}\n#endif"


def comment(call: Call) -> str:
    text = call.summary + (". It may need approval." if call.may_need_approval else ".")
    return "\n".join(f"/// {line}" for line in textwrap.wrap(text, COMMENT_WIDTH))


def endpoint(call: Call) -> str:
    as_guest = ", needsSignIn: false" if call.op in FOR_GUESTS else ""
    return f'Endpoint("{call.srv}", "{call.op}"{as_guest})'


def output(call: Call) -> str:
    if call.output.item:
        return f"Page<{call.output.item.name}>"
    return OWN_TYPES.get(call.output.name, call.output.name)


def async_method(call: Call) -> str:
    empty = f"{call.operation}()"
    default = "" if any(field.is_required for field in call.fields) else f" = {empty}"
    parameter, value = (f"_ input: {call.operation}{default}, ", "input") if call.fields else ("", empty)
    return f"""{comment(call)}
@discardableResult
public func {call.op}({parameter}options: CallOptions = CallOptions()) async throws(CollettaError) -> {output(call)} {{
try await connection.run({endpoint(call)}, {value}, options)
}}
"""


def callback_method(call: Call) -> str:
    parameter, value = ("_ fields: [String: Any], ", "fields") if call.fields else ("", "[:]")
    callbacks = "success: @escaping SuccessCallback, failure: @escaping FailureCallback"
    return f"""{comment(call)}
@discardableResult
public func {call.op}({parameter}{callbacks}) -> RunningCall {{
connection.start({endpoint(call)}, {value}, success, failure)
}}
"""


def service_source(service: Service) -> str:
    name = f"{service.name}Service"
    async_methods = "\n".join(map(async_method, service.calls))
    callback_methods = "\n".join(map(callback_method, service.calls))
    return f"""import CollettaAPI
import Foundation

/// {service.summary}.
{for_objective_c(f"@objc(CLT{name})")}
public final class {name}: NSObject, Sendable {{
private let connection: Connection

init(_ connection: Connection) {{
self.connection = connection
super.init()
}}

{async_methods}}}

/// The same calls with callbacks. Each dictionary has the fields of the async call's input, and optionally a `rid`.
{for_objective_c("@objc")}
extension {name} {{
{callback_methods}}}
"""


def wire_names_source(api: API) -> str:
    entries = {}
    for call in (call for service in api.services for call in service.calls):
        if pairs := [f'"{field.name}": "{field.wire}"' for field in call.fields if field.wire != field.name]:
            entries[call.op] = f'"{call.op}": [{", ".join(pairs)}],\n'
    return f"""extension Endpoint {{
/// By operation: the envelope's names for its fields, where they differ.
static let wireNames: [String: [String: String]] = [
{"".join(entries.values())}]
}}
"""


def formatted(source: str) -> str:
    command = ["swift", "format", "format", "--configuration", str(REPOSITORY / ".swift-format"), "-"]
    return subprocess.check_output(command, input=HEAD + source, text=True)


def files(api: API) -> dict[Path, str]:
    sources = {f"{service.name}Service": service_source(service) for service in api.services}
    sources["Endpoint+WireNames"] = wire_names_source(api)
    return {FOLDER / f"{name}.swift": formatted(source) for name, source in sources.items()}


if __name__ == "__main__":
    main(files)
