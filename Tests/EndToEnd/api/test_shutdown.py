import os
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

from support.load import GiftStream
from support.pictures import encoded, quadrants
from support.waiting import PATIENCE_SECONDS, wait_for


def refuses_connections(server) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


def test_a_request_in_flight_is_answered_before_the_server_exits(start_server, tmp_path):
    # An upload stays in flight for as long as this stand-in for vips finds its marker.
    marker, slow_vips = tmp_path / "waiting", tmp_path / "vips"
    slow_vips.write_text(
        f"""#!/bin/sh
        mkdir '{tmp_path}/once' && touch '{marker}'
        while [ -e '{marker}' ]; do sleep 0.05; done
        exec '{shutil.which("vips")}' "$@"
        """
    )
    slow_vips.chmod(0o755)
    server = start_server(environment={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    member = server.sign_up()

    with ThreadPoolExecutor() as threads:
        upload = threads.submit(member.upload, "/v1/pictures", encoded(quadrants(80, 60), "JPEG"))
        wait_for("the upload to reach vips", lambda: marker.exists() or upload.done())
        server.process.terminate()
        wait_for("the port to close", lambda: refuses_connections(server))
        marker.unlink()
        picture = upload.result()

    assert server.process.wait(PATIENCE_SECONDS) == 0
    server.start()
    assert member.send("GET", f"/v1/pictures/{picture['id']}").status_code == 200


def test_stopping_under_load_books_exactly_the_gifts_that_were_answered(start_server, database):
    server = start_server(database=database)
    giver = server.sign_up()
    giver.top_up(10_000_000)
    stream = GiftStream(giver, giver.start_campaign())

    with stream.flowing():
        assert server.stop() == 0
    server.start()

    assert stream.booked() == sorted(stream.acknowledged)
    server.verify_books()


def test_an_interrupt_stops_the_server_cleanly_despite_an_idle_connection(start_server):
    server = start_server()

    with socket.create_connection(("127.0.0.1", server.port)):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_SECONDS) == 0

    assert server.log[-1]["event"] == "stopped"
