"""The backups that a server makes by itself."""

import shutil
from datetime import UTC, datetime, timedelta

from api.backups.belongings import Belongings, copies, refuses, signed_in_again
from api.backups.plain_bucket import PlainBucket
from api.test_doctor import Findings
from support.backups import BACKUPS, back_up_now, folders, let_the_turn_come, settled
from support.data import Data, available
from support.pictures import encoded, quadrants
from support.waiting import PATIENCE_SECONDS, wait_for
from support.walk import fetch

DAILY = ["--backup-hours", "24"]


def warnings_to(operator) -> list[dict]:
    return [notice for notice in operator.items("/v1/notifications") if notice["kind"] == "backupFailed"]


def test_with_no_setting_a_live_server_backs_up_and_that_restores_elsewhere(start_server, database, tmp_path):
    server = start_server(sandbox=False, database=database)
    operator = server.operator
    picture = operator.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]
    pot = operator.start_campaign(pictures=[picture])
    first_turn = datetime.fromisoformat(operator.get(BACKUPS)["nextAt"])
    assert timedelta(minutes=10) < first_turn - datetime.now(UTC) <= timedelta(minutes=15)
    assert "There is no recent copy outside this server" in fetch(operator, "/office").text

    let_the_turn_come(server)

    report = settled(operator)
    [backup] = folders(server)
    assert [(each["id"], each["isSound"]) for each in report["backups"]] == [(backup.name, True)]
    assert report["nextAt"].endswith(("T01:00:00Z", "T02:00:00Z")), "Three o'clock in Berlin"
    restored = Data(tmp_path / "elsewhere")
    copies(restored, "restore", backup)
    again = signed_in_again(operator, start_server(data=restored, sandbox=False))
    assert again.get(f"/v1/pots/{pot['id']}")["title"] == pot["title"]
    assert again.download(f"/v1/pictures/{picture}") == operator.download(f"/v1/pictures/{picture}")
    assert (again.get(BACKUPS)["isBusy"], again.get(BACKUPS)["health"]["isScheduled"]) == (False, True)


def test_two_servers_make_one_backup(start_server):
    first = start_server(sandbox=False, database=available("postgres"))
    operator = first.operator
    second = start_server(sandbox=False, data=first.data)

    let_the_turn_come(first)

    settled(operator)
    first.stop()
    second.stop()
    assert [record["event"] for record in first.log + second.log].count("backup made") == len(folders(first)) == 1


def test_old_backups_are_pruned_share_their_pictures_and_outlast_the_database(start_server):
    server = start_server(*DAILY)
    belongings, operator = Belongings(server), server.operator
    first = back_up_now(operator)["backups"][0]["id"]
    earlier = [f"{first[:18]}2020-03-{day:02}-020000" for day in range(2, 10)]
    others = ["colletta-00000000-2020-03-02-020000", "colletta-notes"]
    for name in earlier + others:
        shutil.copytree(server.data.folder / "backups" / first, server.data.folder / "backups" / name)

    second = back_up_now(operator)["backups"][0]["id"]

    assert {folder.name for folder in folders(server)} == {first, second, *earlier[2:], *others}
    receipts = [next(server.data.folder.glob(f"backups/{name}/*/*{belongings.receipt}*")) for name in (first, second)]
    assert receipts[0].samefile(receipts[1])

    server.stop()
    for lost in ("pictures", "statements"):
        shutil.rmtree(server.data.folder / lost)
    for lost in ("colletta.db", "secret.key"):
        (server.data.folder / lost).unlink()
    refuses(server.data, "serve", "--port", "0", saying=f"The latest backup is {server.data.folder}/backups/{second}")
    server.run("start-over").check_returncode()
    [aside] = server.data.folder.iterdir()
    copies(server.data, "restore", aside / "backups" / second)
    server.start()
    belongings.check_restored_at(server)


def test_a_flaw_or_a_failure_is_told_everywhere_until_a_backup_is_sound_again(start_server):
    server = start_server(*DAILY, "--metrics-token", "counting")
    belongings, operator = Belongings(server), server.operator
    [receipt] = server.data.folder.glob(f"pictures/*{belongings.receipt}*")
    content = receipt.read_bytes()
    receipt.unlink()

    def metrics() -> list[str]:
        return server.guest.send("GET", "/metrics", headers={"Authorization": "Bearer counting"}).text.splitlines()

    operator.advance_clock(900)

    report = settled(operator)
    assert ([backup["isSound"] for backup in report["backups"]], report["health"].get("lastMadeAt")) == ([False], None)
    assert receipt.name in report["error"]
    assert "Backups have stopped or are failing" in fetch(operator, "/office").text
    assert "colletta_backup_failing 1" in metrics()
    assert list(Findings(server.data).faults) == ["Stored files", "Backups"]
    wait_for("the warning", lambda: warnings_to(operator))

    receipt.write_bytes(content)
    lock = server.data.folder / "backups/.lock"
    lock.unlink()
    lock.mkdir()
    assert "cannot be used" in back_up_now(operator)["error"]
    lock.rmdir()
    operator.advance_clock(3600)

    assert [backup["isSound"] for backup in settled(operator)["backups"]] == [True, False]
    assert "Backups have stopped" not in fetch(operator, "/office").text
    assert "colletta_backup_failing 0" in metrics()
    assert len(warnings_to(operator)) == 1


def test_a_backup_that_hangs_holds_up_nothing_and_is_made_again_after_a_stop(start_server, tmp_path):
    with PlainBucket() as bucket:
        server = start_server(*DAILY, *bucket.options)
        belongings, operator = Belongings(server), server.operator
        member = belongings.payer.member
        bucket.answers_reads.clear()
        operator.post(BACKUPS)
        assert bucket.has_waiting_read.wait(PATIENCE_SECONDS)

        member.start_campaign("Started meanwhile")
        assert (server.stop(), folders(server)) == (0, [])
        assert list(server.data.folder.glob("backups/.drafts/*"))

        bucket.has_waiting_read.clear()
        server.start()
        operator.advance_clock(3600)
        assert bucket.has_waiting_read.wait(PATIENCE_SECONDS)
        member.delete(f"/v1/pots/{belongings.pot['id']}")
        wait_for("the pictures to go", lambda: len(bucket.files) == 1)
        bucket.answers_reads.set()

        assert [backup["isSound"] for backup in settled(operator)["backups"]] == [True]
    [backup] = folders(server)
    assert [path.name for path in backup.parent.glob(".*")] == [".lock"]
    copies(Data(tmp_path / "restored"), "restore", backup)
    assert Data(tmp_path / "restored").sql("SELECT title FROM pots WHERE title LIKE 'St%'") == ["Started meanwhile"]
