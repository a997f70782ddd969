import http.client
import json
import socket

import httpx
import pytest

from support.client import refusal
from support.waiting import PATIENCE_SECONDS

BROKEN_TEXT = {
    "NUL": b"\x00",
    "stray byte": b"\xff",
    "overlong slash": b"\xc0\xaf",
    "cut short": b"\xe2\x82",
    "encoded surrogate": b"\xed\xa0\x80",
}
BROKEN_IN_JSON = BROKEN_TEXT | {"escaped NUL": rb"\u0000", "escaped surrogate": rb"\ud800"}
BROKEN_IN_URL = {name: "%" + text.hex("%") for name, text in BROKEN_TEXT.items()} | {"broken escape": "%4"}


def campaign(title: bytes = b"A new roof", extra: bytes = b"null") -> bytes:
    return b'{"kind":"campaign","goal":{"minor":100,"currency":"EUR"},"title":"%s","extra":%s}' % (title, extra)


def send_raw(server, request: bytes) -> httpx.Response:
    """For what httpx would correct or refuse to send."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(request)
        reply = http.client.HTTPResponse(connection)
        reply.begin()
        return httpx.Response(reply.status, headers=reply.getheaders(), content=reply.read())


@pytest.mark.parametrize("text", BROKEN_IN_JSON.values(), ids=BROKEN_IN_JSON)
def test_broken_text_in_a_body_is_refused(operator, text):
    refusal(operator.send("POST", "/v1/pots", content=campaign(b"A new %s roof" % text)), 400, "malformed_request")


@pytest.mark.parametrize("text", BROKEN_IN_URL.values(), ids=BROKEN_IN_URL)
def test_broken_text_in_a_path_or_query_is_refused(operator, pot, text):
    for target in ("/v1/pots?q=roof", "/v1/users/operator", f"/v1/pots/{pot['id']}"):
        request = f"GET {target}{text} HTTP/1.1\r\nHost: localhost\r\n\r\n"

        refusal(send_raw(operator.server, request.encode()), 400, "malformed_request")


@pytest.mark.parametrize("target", [b"/v1/pots?q=roof\xff", b"/v1/users/operator\xff"], ids=["query", "path"])
def test_broken_text_that_is_not_even_escaped_is_refused(operator, target):
    refusal(send_raw(operator.server, b"GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % target), 400, "malformed_request")


@pytest.mark.parametrize(
    "body",
    [campaign()[:-1], campaign() + b"}", b"[]", b"title=roof", campaign(extra=b'1,"title":"Another"')],
    ids=["cut short", "trailing bytes", "no object", "a form", "a name twice"],
)
def test_a_body_that_is_not_one_json_object_is_refused(operator, body):
    refusal(operator.send("POST", "/v1/pots", content=body), 400, "malformed_request")


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")], ids=["lists", "objects"])
def test_deep_nesting_is_refused(operator, opening, closing):
    body = campaign(extra=opening * 20_000 + b"1" + closing * 20_000)

    assert "nested" in refusal(operator.send("POST", "/v1/pots", content=body), 400, "malformed_request")["detail"]


@pytest.mark.parametrize("chunked", [False, True], ids=["with a length", "chunked"])
@pytest.mark.parametrize(
    ("path", "size", "limit"), [("/v1/pots", 2 << 20, "128 kB"), ("/v1/pictures", (20 << 20) + 1, "20 MB")]
)
def test_an_oversized_body_is_refused_with_its_limit(operator, path, size, limit, chunked):
    body = campaign().ljust(size)

    response = operator.send("POST", path, content=iter([body[:1000], body[1000:]]) if chunked else body)

    assert ("content-length" not in response.request.headers) == chunked
    assert limit in refusal(response, 413, "too_large")["detail"]


def test_a_declared_terabyte_is_refused_before_any_of_it_is_sent(operator):
    head = b"POST /v1/office/statements HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % (1 << 40)

    assert "100 MB" in refusal(send_raw(operator.server, head), 413, "too_large")["detail"]


def test_an_overlong_text_is_refused_by_name(operator):
    body = json.loads(campaign(b"a" * 100_000))

    assert refusal(operator.send("POST", "/v1/pots", json=body), 422, "invalid_input")["field"] == "title"
