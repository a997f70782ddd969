"""What `make package` left in dist, in a Debian that has neither Swift nor the checkout."""

from collections.abc import Iterator

import pytest

from package.journey import run_a_campaign
from package.root import SETTINGS, InstalledServer, Root
from support.binary import REPOSITORY


def built(pattern: str):
    [file] = (REPOSITORY / "dist").glob(pattern)
    return file


@pytest.fixture(scope="module")
def root(tmp_path_factory) -> Iterator[Root]:
    with Root(tmp_path_factory.mktemp("debian") / "root") as root:
        root.install(built("*.deb"))
        yield root


def test_a_campaign_gets_a_gift_whose_record_outlives_the_package(root, tmp_path):
    with InstalledServer(tmp_path, root) as server:
        owner = run_a_campaign(server)
        assert {"ok    Pictures", "ok    PDF"} <= set(root.run("colletta-admin", "doctor").splitlines())
        root.run("install", "-d", "-o", "colletta", "-m", "700", "/var/backups/colletta")
        assert "The books hold" in root.run("colletta-admin", "backup", "/var/backups/colletta/first")
        # The longest wait, which nginx's own time-out would cut short.
        assert owner.get("/v1/approvals", wait=60)["items"] == []
        assert server.stop() == 0
    assert root.run("find", "/var/lib/colletta", "!", "-user", "colletta", "-o", "-perm", "/077") == ""

    root.run("dpkg", "--install", root.receive(built("*.deb")))
    assert server.url in (root.folder / SETTINGS).read_text()
    root.run("apt-get", "purge", "--yes", "colletta")
    assert not (root.folder / "etc/colletta").exists()
    root.install(built("*.deb"))
    assert "25.00" in root.run("colletta-admin", "ledger", "export")
    root.run("colletta-admin", "ledger", "verify")


def test_the_service_is_enabled_and_its_settings_are_private(root):
    assert (root.folder / "etc/systemd/system/multi-user.target.wants/colletta.service").is_symlink()
    assert root.run("stat", "--format", "%U:%G %a", "/etc/colletta") == "root:colletta 750\n"


def test_the_tarballs_program_runs_where_it_is_unpacked(root):
    tarball = built("*.tar.gz")
    root.run("tar", "--extract", "--file", root.receive(tarball), "--directory", "/opt")
    folder = f"/opt/{tarball.name.removesuffix('.tar.gz')}"
    root.run("apt-get", "satisfy", "--yes", "--no-install-recommends", root.run("cat", f"{folder}/depends.txt").strip())

    assert root.run(f"{folder}/colletta", "--version") == root.run("colletta", "--version")
