import secrets
from urllib.parse import urlsplit

from api.backups.belongings import Belongings, copies
from services.seaweed import KEY, SECRET, Bucket
from support.backups import BUCKET, back_up_now, recovery_key, settled
from support.data import Data


def test_backups_reach_the_bucket_in_parts_are_pruned_there_and_restore(start_server, store, tmp_path):
    bucket, server = Bucket(store), start_server("--fetch-exceptions", urlsplit(store.url).netloc)
    belongings, operator = Belongings(server), server.operator
    member, large = belongings.payer.member, b"%PDF-1.7\n" + secrets.token_bytes(11 << 20)
    belongings.files[f"/v1/receipts/{member.upload('/v1/receipts', large)['id']}"] = large
    key = recovery_key(operator)

    operator.put(BUCKET, url=bucket.url, accessKey=KEY, secret="wrong")
    report = settled(operator)
    assert "403 SignatureDoesNotMatch" in report["bucket"]["error"]

    prefix, path = report["backups"][0]["id"][:18], urlsplit(bucket.url).path
    earlier = [f"{prefix}2020-03-{day:02}-020000.zip" for day in range(2, 10)]
    others = ["colletta-00000000-2020-03-02-020000.zip", f"{prefix}notes.txt"]
    for name in earlier + others:
        store.request("PUT", f"{path}/{name}")
    store.request("POST", f"{path}/{prefix}2020-04-01-020000.zip?uploads=")
    operator.put(BUCKET, url=bucket.url + "/", accessKey=KEY, secret=SECRET)

    report = settled(operator)
    assert (report["bucket"].get("error"), report["health"]["hasCopyElsewhere"]) == (None, True)
    sent = report["backups"][0]["id"] + ".zip"
    assert set(bucket.names()) == {sent, *earlier[2:], *others}
    assert "<Upload>" not in store.request("GET", f"{path}?uploads=")

    store.request("GET", f"{path}/{sent}", "--output", str(tmp_path / sent))
    copies(Data(tmp_path / "restored"), "restore", tmp_path / sent, "--recovery-key", key)
    belongings.check_restored_at(start_server(data=Data(tmp_path / "restored")))

    operator.delete(BUCKET)
    back_up_now(operator)
    assert set(bucket.names()) == {sent, *earlier[2:], *others}
