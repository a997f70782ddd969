"""An S3 store that takes a request and never finishes its answer."""

import asyncio

from api.stand_in import StandIn
from support.pictures import encoded, quadrants


async def silence():
    while True:
        await asyncio.sleep(0.2)
        yield b""


def test_after_one_time_out_the_store_is_not_waited_for_again(start_server):
    server = start_server()
    member = server.sign_up()
    path = f"/v1/receipts/{member.upload('/v1/receipts', encoded(quadrants(80, 60), 'PNG'))['id']}"
    with StandIn() as store:
        for file in server.data.folder.glob("pictures/*"):
            store.offer(f"/colletta/{file.name}", silence)
            file.unlink()
        server.options += ["--s3-url", f"{store.url}/colletta", "--s3-key", "key", "--s3-secret", "secret"]
        server.restart()

        statuses = [member.send("GET", path).status_code for _ in range(3)]

    assert min(statuses) >= 500
    assert len(store.requests) == 1
