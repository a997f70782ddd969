import secrets

import pytest

from api.backups.belongings import Belongings, copies, refuses
from services.seaweed import Bucket
from support.binary import colletta
from support.data import Data, available
from support.pictures import encoded, quadrants
from support.waiting import wait_for


@pytest.fixture
def bucket(store) -> Bucket:
    return Bucket(store)


def kept_in(bucket: Bucket, data: Data) -> Data:
    data.further_options = bucket.options
    return data


def test_pictures_and_receipts_are_in_the_bucket_alone_until_they_are_deleted(start_server, bucket):
    server = start_server(*bucket.options)
    belongings = Belongings(server)
    assert (len(bucket.names()), list(server.data.folder.glob("pictures/*"))) == (3, [])

    belongings.payer.member.advance_clock(25 * 3600)

    wait_for("the unused receipt to go", lambda: len(bucket.names()) == 2)
    assert all(belongings.picture in name for name in bucket.names())
    belongings.payer.member.delete(f"/v1/pots/{belongings.pot['id']}")
    wait_for("the picture to go", lambda: not bucket.names())


def test_a_backup_holds_the_buckets_files_and_restores_into_another(start_server, store, bucket, tmp_path):
    server = start_server(data=kept_in(bucket, Data(tmp_path / "first")))
    belongings, other = Belongings(server), Bucket(store)
    restored = kept_in(other, Data(tmp_path / "restored", available("postgres")))

    copies(server.data, "backup", tmp_path / "backup")
    copies(restored, "restore", tmp_path / "backup")

    assert sorted(path.name for path in tmp_path.glob("backup/pictures/*")) == other.names() == bucket.names()
    assert list(restored.folder.glob("pictures/*")) == []
    belongings.check_restored_at(start_server(data=restored))


def test_a_restore_goes_into_a_bucket_that_has_the_files_already(start_server, bucket, tmp_path):
    server = start_server(data=kept_in(bucket, Data(tmp_path / "first")))
    belongings, restored = Belongings(server), kept_in(bucket, Data(tmp_path / "restored"))
    copies(server.data, "backup", tmp_path / "backup")

    copies(restored, "restore", tmp_path / "backup")

    belongings.check_restored_at(start_server(data=restored))


def test_a_move_takes_the_folders_files_into_the_bucket(start_server, bucket):
    server = start_server()
    belongings, data = Belongings(server), kept_in(bucket, Data(server.data.folder, available("postgres")))
    server.stop()

    copies(data, "move")

    belongings.check_at(start_server(data=data))


def test_a_move_keeps_the_files_that_are_in_the_bucket_already(start_server, bucket):
    server = start_server(*bucket.options)
    belongings, data = Belongings(server), kept_in(bucket, Data(server.data.folder, available("postgres")))
    server.stop()

    copies(data, "move")

    belongings.check_at(start_server(data=data))


def test_the_largest_receipt_goes_there_and_back(start_server, bucket):
    member, receipt = start_server(*bucket.options).sign_up(), b"%PDF-1.7\n" + secrets.token_bytes((20 << 20) - 9)

    assert member.download(f"/v1/receipts/{member.upload('/v1/receipts', receipt)['id']}") == receipt


def test_a_wrong_secret_or_bucket_is_never_taken_for_missing_files(start_server, bucket, tmp_path):
    server = start_server(data=kept_in(bucket, Data(tmp_path / "first")))
    Belongings(server)
    copies(server.data, "backup", tmp_path / "backup")
    restored = kept_in(bucket, Data(tmp_path / "restored", available("postgres")))
    assert "ok    Files" in server.run("doctor").stdout

    wrong_secret = [*bucket.options, "--s3-secret", "wrong"]
    server.data.further_options = restored.further_options = wrong_secret
    refuses(server.data, "backup", tmp_path / "second", saying="403 SignatureDoesNotMatch")
    refuses(restored, "restore", tmp_path / "backup", saying="403 SignatureDoesNotMatch")
    assert "FIX   Files" in colletta("doctor", *server.data.options).stdout
    server.data.further_options = [*bucket.options, "--s3-url", f"{bucket.url}-mistyped"]
    refuses(server.data, "backup", tmp_path / "second", saying="404 NoSuchBucket")

    assert (list(tmp_path.glob("*second*")), restored.tables()) == ([], [])
    copies(kept_in(bucket, restored), "restore", tmp_path / "backup")


def test_an_upload_that_the_store_refuses_fails_and_the_log_says_why(start_server, bucket):
    server = start_server(*bucket.options, "--s3-secret", "wrong")
    member, image = server.sign_up(), encoded(quadrants(80, 60), "PNG")

    response = member.send("POST", "/v1/pictures", content=image)

    assert response.is_server_error
    assert "SignatureDoesNotMatch" in server.log_text
    server.options = bucket.options
    server.restart()
    assert member.download(f"/v1/pictures/{member.upload('/v1/pictures', image)['id']}")
