"""Damage that must not pass for sound data, and sound data that must not pass for damage."""

import shutil

from api.backups.belongings import Belongings, contents, copies
from api.backups.plain_bucket import PlainBucket
from api.test_doctor import Findings
from support.binary import colletta
from support.data import Data
from support.pictures import encoded, quadrants
from support.waiting import wait_for


def test_the_doctor_passes_a_sound_backup_and_leaves_it_as_it_was(demo_backup):
    before = contents(Data(demo_backup))

    found = Findings(Data(demo_backup))

    assert found.ok == ["Settings", "Database", "Secret key", "Database file", "Stored files", "Books"]
    assert (found.faults, contents(Data(demo_backup))) == ({}, before)


def test_the_doctor_finds_a_zeroed_page_that_the_books_never_read(demo_backup, tmp_path):
    data = Data(tmp_path / "restored")
    copies(data, "restore", demo_backup)
    [page], [size] = (
        data.sql("SELECT rootpage FROM sqlite_master WHERE name = 'comments'"),
        data.sql("PRAGMA page_size"),
    )
    with (data.folder / "colletta.db").open("r+b") as file:
        file.seek((int(page) - 1) * int(size))
        file.write(bytes(int(size)))

    assert list(Findings(data).faults) == ["Database file"]
    assert colletta("backup", tmp_path / "backup", *data.options).returncode == 1
    assert list(tmp_path.iterdir()) == [data.folder]


def test_a_backup_that_has_lost_a_file_restores_the_rest_and_fails(demo_backup, tmp_path):
    backup, restored = Data(shutil.copytree(demo_backup, tmp_path / "backup")), Data(tmp_path / "restored")
    lost = next(backup.folder.glob("pictures/*"))
    lost.unlink()

    result = colletta("restore", backup.folder, *restored.options)

    assert (result.returncode, "The books hold" in result.stdout) == (1, True)
    assert f"missing: 1 ({lost.name})" in result.stderr
    assert lost.name in Findings(backup).faults["Stored files"]


def test_a_bucket_takes_new_files_without_a_condition_and_hides_none_in_the_folder(start_server, tmp_path):
    server = start_server()
    belongings = Belongings(server)
    member = belongings.payer.member
    with PlainBucket() as bucket:
        server.data.further_options = bucket.options
        server.restart()

        newer = member.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]

        assert [newer in path for path in bucket.files] == [True, True]
        assert {path: member.download(path) for path in belongings.files} == belongings.files
        copies(server.data, "backup", tmp_path / "backup")
        assert len(list(tmp_path.glob("backup/pictures/*"))) == 5
        member.delete(f"/v1/pots/{belongings.pot['id']}")
        wait_for("the picture to go", lambda: not list(server.data.folder.glob(f"pictures/{belongings.picture}*")))
