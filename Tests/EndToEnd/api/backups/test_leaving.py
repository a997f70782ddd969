"""What it takes for a backup to leave the server, and to be restored from its file."""

from dataclasses import dataclass
from pathlib import Path

import pytest
import pyzipper

from api.backups.belongings import Belongings, copies, refuses
from api.stand_in import StandIn
from support.backups import BACKUPS, BUCKET, DOWNLOAD, KEY, back_up_now, folders, recovery_key, settled
from support.binary import colletta
from support.client import Client, money, refusal, token_in
from support.data import Data
from support.device import Device, asked
from support.server import Server
from support.waiting import wait_for

SECRET = "the-buckets-own-secret"


@dataclass
class Downloaded:
    file: Path
    key: str
    folder: Path
    belongings: Belongings


@pytest.fixture(scope="module")
def downloaded(sandbox, tmp_path_factory) -> Downloaded:
    belongings, operator = Belongings(sandbox), sandbox.operator
    backup = back_up_now(operator)["backups"][0]["id"]
    key = operator.post(KEY)["key"]
    refusal(operator.send("PUT", DOWNLOAD, json={"backup": backup}), 409, "wrong_state")
    refusal(operator.send("POST", f"{KEY}/confirmation", json={"key": key[::-1]}), 422, "invalid_input")
    operator.post(f"{KEY}/confirmation", key=key.lower().replace("-", " "))
    refusal(operator.send("PUT", DOWNLOAD, json={"backup": "../pictures"}), 404, "not_found")

    operator.put(DOWNLOAD, backup=backup)

    assert settled(operator)["download"] == {"backup": backup, "isReady": True}
    file = tmp_path_factory.mktemp("download") / "backup.zip"
    file.write_bytes(operator.download(DOWNLOAD))
    assert operator.get(BACKUPS)["health"]["hasCopyElsewhere"]
    return Downloaded(file, key, folders(sandbox)[0], belongings)


def test_a_download_restores_with_the_recovery_key_alone(downloaded, start_server, tmp_path):
    restored = Data(tmp_path / "restored")

    copies(restored, "restore", downloaded.file, "--recovery-key", downloaded.key)

    assert list(restored.folder.glob(".*")) == []
    server = start_server(data=restored)
    downloaded.belongings.check_restored_at(server)


def test_another_program_opens_it_and_finds_the_backups_folder(downloaded):
    paths = [path for path in downloaded.folder.rglob("*") if path.is_file()]
    files = {str(path.relative_to(downloaded.folder)): path.read_bytes() for path in paths}

    with pyzipper.AESZipFile(downloaded.file) as archive:
        assert {entry.wz_aes_strength for entry in archive.infolist()} == {3}, "AES-256"
        assert {name: archive.read(name, pwd=downloaded.key.encode()) for name in archive.namelist()} == files
    assert files["secret.key"].strip() not in downloaded.file.read_bytes()


def test_a_wrong_key_or_a_spoilt_file_restores_nothing(downloaded, tmp_path):
    whole, spoilt, data = downloaded.file.read_bytes(), tmp_path / "spoilt.zip", Data(tmp_path / "restored")
    middle = len(whole) // 2
    altered = whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]

    def is_refused() -> None:
        refuses(data, "restore", spoilt, "--recovery-key", downloaded.key, saying="cut short or altered")

    for content in (whole[:-1], whole[:middle], altered, b"", whole.replace(b"pictures/", b"../tures/")):
        spoilt.write_bytes(content)
        is_refused()
    spoilt.write_bytes(whole)
    with pyzipper.ZipFile(spoilt, "a") as archive:
        archive.writestr("pictures/added.jpg", "Not encrypted")
    is_refused()
    refuses(data, "restore", downloaded.file, "--recovery-key", "0" * 32, saying="recovery key does not open")
    without = colletta("restore", downloaded.file, *data.options)

    assert (without.returncode, "needs its --recovery-key" in without.stderr) == (2, True)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [spoilt]


@pytest.mark.usefixtures("downloaded")
def test_nobody_else_gets_at_a_backup(sandbox):
    auditor = sandbox.sign_up(
        invitation=token_in(sandbox.operator.post("/v1/office/invitations", role="auditor")["link"])
    )
    made = sandbox.operator.post("/v1/api-keys", name="Books", scopes=["books:read"])
    program = Client(sandbox, {"token": made["token"], "user": None})

    for caller in (auditor, program):
        for path in (BACKUPS, DOWNLOAD):
            refusal(caller.send("GET", path), 403, "forbidden")
    refusal(sandbox.second_operator.send("GET", DOWNLOAD), 404, "not_found")
    assert "DownloadBackup" in [record["operation"] for record in auditor.items("/v1/office/audit")]


@pytest.mark.usefixtures("downloaded")
@pytest.mark.parametrize(
    "url",
    [
        "https://127.0.0.1:1/backups",
        "https://localhost:1/backups",
        "http://s3.invalid/backups",
        "https://key:secret@s3.invalid/backups",
        "https://s3.invalid/backups?acl",
        "s3://backups",
    ],
)
def test_a_buckets_address_must_be_public_and_plain(sandbox, url):
    response = sandbox.operator.send("PUT", BUCKET, json={"url": url, "accessKey": "key", "secret": SECRET})

    assert refusal(response, 422, "invalid_input")["field"] == "url"


def approved_by_both(server: Server, device: Device, method: str, path: str, **fields) -> dict:
    before = server.operator.get(BACKUPS)
    approval = asked(server.operator.send(method, path, json=fields))
    device.decide(approval)
    assert server.operator.get(BACKUPS) == before
    server.second_operator.post(f"/v1/proposals/{approval['id']}/agreement")
    key = {"key": approval["key"]} if "key" in approval else {}
    return server.operator.get(f"/v1/approvals/{approval['id']}", **key)["result"]


def test_each_way_out_needs_the_joint_rule_tells_the_operators_and_logs_no_secret(start_server, tmp_path):
    with StandIn() as store:
        url = store.offer("/backups", "<Error><Code>InvalidAccessKeyId</Code></Error>", 403)
        server = start_server("--fetch-exceptions", store.place, "--backup-hours", "24", "--log-level", "debug")
        operator, second = server.operator, server.second_operator
        backup = back_up_now(operator)["backups"][0]["id"]
        operator.put("/v1/organisations/club/joint-rule", rule={"above": money(100), "otherOwners": 1})
        device = Device.of(operator)

        key = approved_by_both(server, device, "POST", KEY)["key"]
        operator.post(f"{KEY}/confirmation", key=key)
        approved_by_both(server, device, "PUT", DOWNLOAD, backup=backup)
        settled(operator)
        assert store.requests == []
        approved_by_both(server, device, "PUT", BUCKET, url=url, accessKey="key", secret=SECRET)

        report = settled(operator)
    assert (report["bucket"]["error"], report["health"]["isSendingFailing"]) == (
        "The S3 store answered 403 InvalidAccessKeyId",
        True,
    )

    def kinds() -> list[str]:
        return [notice["kind"] for notice in second.items("/v1/notifications")]

    wait_for("the warning", lambda: "backupFailed" in kinds())
    assert kinds().count("backupAccess") == 3
    everything = str(server.data.rows()) + server.log_text + str(report)
    assert (SECRET in everything, key in everything) == (False, False)

    # A copy that is only being tried sends nothing, and needs the key entered again.
    copies(Data(tmp_path / "tried"), "restore", folders(server)[-1])
    rows = Data(tmp_path / "tried").sql(
        "SELECT sealed_bucket, sealed_key, sealed_new_key IS NOT NULL FROM backup_state"
    )
    assert rows == ["None|None|1"]


def test_a_bucket_in_the_options_cannot_be_changed_and_gets_nothing_without_a_recovery_key(start_server):
    with StandIn() as store:
        url = store.offer("/backups", status=403)
        server = start_server("--backup-s3-url", url, "--backup-s3-key", "key", "--backup-s3-secret", SECRET)
        operator = server.operator

        assert back_up_now(operator)["bucket"] == {"url": url, "region": "us-east-1", "isFixed": True}
        assert store.requests == []
        recovery_key(operator)

        assert "403" in settled(operator)["bucket"]["error"]
        refusal(operator.send("DELETE", BUCKET), 409, "wrong_state")
