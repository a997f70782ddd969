"""One package on Debian 12 and 13, which have neither Swift nor the checkout.

The tests run in order, on one machine for each release.
"""

import re
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from package.going_live import TREASURER, run_a_club_to_its_first_gift
from package.machine import Machine
from package.pebble import AUTHORITY, WALLED_OFF_AUTHORITY
from package.site import NAME, OTHER_NAME, SETTINGS, Site
from support.binary import BINARY, REPOSITORY
from support.client import PASSWORD
from support.waiting import wait_for

RELEASES = ["bookworm", "trixie"]
CADDYFILE = "/etc/caddy/Caddyfile"
DATA = "/var/lib/colletta"
OWN_SITE = '# The choir\nhttp://localhost {\n\trespond "We sing"\n}'


@pytest.fixture(scope="module")
def built(tmp_path_factory) -> dict[str, Path]:
    command = [REPOSITORY / "scripts/package", BINARY, tmp_path_factory.mktemp("dist")]
    package, tarball = subprocess.check_output(command, text=True).splitlines()
    return {"package": Path(package), "tarball": Path(tarball)}


@pytest.fixture(scope="module")
def sites(tmp_path_factory, built) -> Iterator[dict[str, Site]]:
    with ExitStack() as stack:
        machines = [stack.enter_context(Machine(tmp_path_factory.mktemp(name) / "root", name)) for name in RELEASES]
        yield {machine.release: stack.enter_context(closing(Site(machine, built["package"]))) for machine in machines}


@pytest.fixture(params=RELEASES)
def site(request, sites) -> Iterator[Site]:
    site = sites[request.param]
    yield site
    # pytest shows this beside a failure.
    print(site.machine.run("journalctl", "--lines=40", "--unit=colletta", "--unit=caddy"))


def refusal(site: Site, *words: str, status: int = 1) -> str:
    """Expects the command to fail and to leave all settings as they were. Returns what it said."""
    before = site.configuration()
    result = site.setup(*words)
    assert result.returncode == status
    assert site.configuration() == before
    return result.stderr


def expect_the_longest_wait_to_pass(site: Site) -> None:
    token = site.call("/v1/sessions", email=TREASURER, password=PASSWORD)["token"]
    assert site.call("/v1/approvals?wait=60", token=token)["items"] == []


def test_a_name_that_cannot_work_is_refused(site):
    malformed = ["https://give.example.org", "give.example.org:443", "give", "127.0.0.1", "-a.example.org", ""]
    malformed += [
        "*.example.org",
        "dárky.example.org",
        f"{NAME} {{",
        f"{NAME}\n{NAME}",
        "$(id).org",
        "a." * 130 + "org",
    ]
    for name in malformed:
        assert "not a host name" in refusal(site, name, status=2)

    assert "Usage" in refusal(site, status=2)
    assert "private name" in refusal(site, "give.local", status=2)
    assert "add an A record" in refusal(site, "unknown.example.org")


def test_one_command_leads_to_https_and_a_browser_to_the_first_gift(site, tmp_path):
    result = site.setup(NAME)

    assert (result.returncode, result.stderr) == (0, "")
    assert {"ok    Address", "ok    Pictures", "ok    PDF"} <= set(result.stdout.splitlines())
    assert "Proxy" not in result.stdout
    [link] = re.findall(rf"{site.url}/setup\?token=\S+", result.stdout)
    run_a_club_to_its_first_gift(site, link, tmp_path)
    assert site.machine.run("find", DATA, "!", "-user", "colletta", "-o", "-perm", "/077") == ""
    assert site.machine.run("stat", "--format", "%U:%G %a", "/etc/colletta") == "root:colletta 750\n"


def test_caddy_lets_a_client_wait_and_logs_no_query(site):
    expect_the_longest_wait_to_pass(site)

    site.machine.run("systemctl", "stop", "colletta")
    assert site.status(f"{site.url}/setup?token=hidden") == 502
    site.machine.run("systemctl", "start", "colletta")

    site.machine.run("journalctl", "--sync")
    log = site.machine.run("journalctl", "--unit=caddy")
    assert NAME in log and "hidden" not in log


def test_only_caddys_own_user_and_root_can_reconfigure_it(site):
    read_settings = ["curl", "--fail", "--header", "Host;", "--unix-socket", "/var/lib/caddy/admin.sock"]
    read_settings += ["http://localhost/config/"]

    assert NAME in site.machine.run("runuser", "--user=caddy", "--", *read_settings)
    assert site.machine.attempt("runuser", "--user=nobody", "--", *read_settings).returncode != 0
    assert site.status("http://localhost:2019/config/") == 0
    site.machine.run("systemctl", "reload", "caddy")


def test_a_second_run_changes_nothing_and_prints_no_link(site):
    before = site.configuration()

    result = site.setup(f"{NAME.upper()}.")

    assert result.returncode == 0
    assert re.findall(r"https://\S+", result.stdout) == [site.url]
    assert site.configuration() == before


def test_a_new_name_takes_over_only_once_it_has_a_certificate(site):
    site.use_authority(WALLED_OFF_AUTHORITY)
    complaint = refusal(site, OTHER_NAME)
    assert "No certificate came" in complaint and "firewall" in complaint and "connection refused" in complaint
    wait_for("the former name", lambda: site.status(f"{site.url}/health") == 200)

    site.use_authority(AUTHORITY)
    result = site.setup(OTHER_NAME)

    assert result.returncode == 0 and f"use {site.url} need the new address" in result.stdout
    assert site.machine.run("colletta-admin", "operator", "invite").startswith(f"https://{OTHER_NAME}/")
    assert (site.status(f"https://{OTHER_NAME}/health"), site.status(f"{site.url}/health")) == (200, 0)
    assert site.setup(NAME).returncode == 0


@pytest.mark.parametrize("options", ["", "# Mine\n\n{\n\tgrace_period 1s\n}\n"], ids=["plain", "with options"])
def test_an_edited_caddyfile_keeps_its_lines_and_its_sites(site, options):
    site.machine.path(CADDYFILE).write_text(options + OWN_SITE)

    assert site.setup(NAME).returncode == 0

    lines = iter(site.machine.path(CADDYFILE).read_text().splitlines())
    assert all(line in lines for line in (options + OWN_SITE).splitlines())
    assert site.fetch("http://localhost") == "We sing"
    assert (site.status(f"{site.url}/health"), site.status("http://localhost:2019/config/")) == (200, 0)


def test_a_caddyfile_that_cannot_take_the_site_is_left_alone(site):
    caddyfile = site.machine.path(CADDYFILE)
    working = caddyfile.read_text()
    caddyfile.write_text(f'{NAME} {{\n\ttls internal\n\trespond "Soon"\n}}\n')

    complaint = refusal(site, NAME)

    caddyfile.write_text(working)
    assert "Caddy cannot read" in complaint


def test_a_wrong_setting_is_named(site):
    settings = site.machine.path(SETTINGS)
    working = settings.read_text()
    settings.write_text(f"{working}COLLETTA_LOG_LEVEL='loud'\n")

    complaint = refusal(site, NAME)

    settings.write_text(working)
    assert "--log-level takes" in complaint
    assert site.setup(NAME).returncode == 0


def test_purging_keeps_the_books_and_caddys_other_sites(site):
    run = site.machine.run
    books = run("colletta-admin", "ledger", "export")

    run("apt-get", "purge", "--yes", "colletta")

    assert not site.machine.path("/etc/colletta").exists()
    assert (site.fetch("http://localhost"), site.status(f"{site.url}/health")) == ("We sing", 0)
    site.machine.install(site.package)
    site.use_authority(AUTHORITY)
    assert site.setup(NAME).returncode == 0
    assert run("colletta-admin", "ledger", "export") == books


def test_a_scheduled_backup_restores_on_the_other_release(sites):
    for site in sites.values():
        # This stands in for the quarter of an hour until the first one.
        with closing(sqlite3.connect(site.machine.path(f"{DATA}/colletta.db"), timeout=30)) as database, database:
            database.execute("UPDATE backup_state SET due_at = 0")
    books = {site: site.machine.run("colletta-admin", "ledger", "export") for site in sites.values()}
    pairs = list(zip(sites.values(), reversed(sites.values()), strict=True))
    for origin, site in pairs:
        backups = origin.machine.path(f"{DATA}/backups")
        backup = wait_for("a backup", lambda backups=backups: max(backups.glob("colletta-*"), default=None))
        subprocess.run(["cp", "--recursive", backup, site.machine.path("/srv/backup")], check=True)

    for origin, site in pairs:
        run = site.machine.run
        run("chown", "--recursive", "colletta:", "/srv/backup")
        run("systemctl", "stop", "colletta")
        run("mv", DATA, f"{DATA}.old")
        run("install", "-d", "-o", "colletta", "-g", "colletta", "-m", "700", DATA)
        assert "The books hold" in run("colletta-admin", "restore", "/srv/backup")
        run("systemctl", "start", "colletta")

        assert run("colletta-admin", "ledger", "export") == books[origin] != books[site]
        wait_for("the server", lambda site=site: site.status(f"{site.url}/health") == 200)
        [campaign] = site.call("/v1/pots")["items"]
        assert campaign["raised"]["minor"] == 2500
        assert site.status(f"{site.url}/v1/pictures/{campaign['pictures'][0]}") == 200


def test_the_site_comes_back_after_a_reboot(site):
    site.reboot()

    wait_for("the site", lambda: site.status(f"{site.url}/health") == 200)


def test_nginx_keeps_its_ports_through_the_command_and_an_upgrade(site):
    run = site.machine.run
    [certificate] = site.machine.path("/var/lib/caddy").rglob(f"{NAME}.crt")
    keys = site.machine.path(f"/etc/letsencrypt/live/{NAME}")
    keys.mkdir(parents=True)
    certificate.rename(keys / "fullchain.pem")
    certificate.with_suffix(".key").rename(keys / "privkey.pem")
    run("apt-get", "purge", "--yes", "caddy")
    site.machine.install("nginx")
    run("cp", "/usr/share/doc/colletta/examples/nginx.conf", "/etc/nginx/conf.d/colletta.conf")
    run("systemctl", "restart", "nginx")

    assert "Port 80 is taken by nginx" in refusal(site, NAME)
    before = site.configuration()
    run("apt-get", "install", "--yes", "--reinstall", site.package)

    assert site.configuration() == before
    assert not site.machine.path("/usr/bin/caddy").exists()
    wait_for("the server", lambda: site.status(f"{site.url}/health") == 200)
    expect_the_longest_wait_to_pass(site)


def test_the_tarballs_program_runs_where_it_is_unpacked(site, built):
    run = site.machine.run
    run("tar", "--extract", "--file", site.machine.receive(built["tarball"]), "--directory", "/opt")
    folder = f"/opt/{built['tarball'].name.removesuffix('.tar.gz')}"
    version = run("colletta", "--version")
    run("apt-get", "remove", "--yes", "colletta")

    run("apt-get", "satisfy", "--yes", "--no-install-recommends", run("cat", f"{folder}/depends.txt").strip())

    assert run(f"{folder}/colletta", "--version") == version
