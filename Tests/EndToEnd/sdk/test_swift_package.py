"""A package outside the checkout depends on this one by git URL, and runs the Swift SDK's example."""

import os
import re
import shutil
import subprocess

from support.binary import REPOSITORY
from support.client import PASSWORD

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "giver",
    dependencies: [.package(url: "%s", branch: "main")],
    targets: [
        .executableTarget(
            name: "giver",
            dependencies: ["CollettaAPI", "CollettaClient"].map { .product(name: $0, package: "colletta") })
    ]
)
"""
CALL = """
let words = CommandLine.arguments
try await giveToBoats(at: URL(string: words[1])!, email: words[2], password: words[3])
"""
SERVER_LIBRARIES = ["sodium", "sqlite", "libpq", "microhttpd", "qrencode", "libzip", "libcbor"]


def run(*command, cwd, **options):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def published(folder):
    """The working tree as a repository, so that what is not committed yet is tested too."""
    for name in ["Sources", "Plugins", "Tests/CollettaTests"]:
        shutil.copytree(REPOSITORY / name, folder / name)
    shutil.copy(REPOSITORY / "Package.swift", folder)
    run("git", "init", "--initial-branch=main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Publish", cwd=folder)
    return folder.as_uri()


def test_another_package_makes_a_gift_without_the_servers_libraries(sandbox, member, tmp_path):
    member.top_up(800)
    pot = sandbox.sign_up().start_campaign("A new boat")
    example = re.search(r"```swift\n(.*?)```", (REPOSITORY / "docs/swift-sdk.md").read_text(), re.DOTALL)[1]
    package = tmp_path / "giver"
    (package / "Sources/giver").mkdir(parents=True)
    (package / "Package.swift").write_text(MANIFEST % published(tmp_path / "colletta"))
    (package / "Sources/giver/main.swift").write_text(example + CALL)

    # The cache in the user's home would keep a copy of the repository from each run.
    build = ["swift", "build", "--disable-dependency-cache", "--disable-index-store", "-debug-info-format", "none"]
    run(*build, cwd=package, env=os.environ | {"PKG_CONFIG_LIBDIR": str(tmp_path / "nothing")})
    program = package / ".build/debug/giver"
    said = run(program, sandbox.url, member.get("/v1/me")["email"], PASSWORD, cwd=package)

    assert said == "5.00 EUR went to A new boat\n"
    assert member.raised(pot) == 500
    built = {path.name for path in (package / ".build/debug/Modules").glob("*.swiftmodule")}
    assert built == {"CollettaAPI.swiftmodule", "CollettaClient.swiftmodule", "giver.swiftmodule"}
    needed = run("readelf", "--dynamic", program, cwd=package)
    assert [name for name in SERVER_LIBRARIES if name in needed] == []
