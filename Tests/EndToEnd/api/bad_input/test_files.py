import pytest

from support.camt import Line, camt053
from support.client import refusal
from support.pictures import encoded, png_bomb, quadrants


def statement_with(text: str, declarations: str = "") -> bytes:
    """A good statement, but for the markup in its one line's text."""
    doctype = f"<!DOCTYPE Document [{declarations}]>" if declarations else ""
    statement = camt053([Line(100, "PLACEHOLDER")]).decode()
    return statement.replace("<Document", f"{doctype}<Document").replace("PLACEHOLDER", text).encode()


def refused_statement(operator, content: bytes, code: str = "unreadable_file") -> str:
    return refusal(operator.send("POST", "/v1/office/statements", content=content), 422, code)["detail"]


def test_a_picture_bomb_is_refused(operator):
    problem = refusal(operator.send("POST", "/v1/pictures", content=png_bomb(20_000)), 413, "too_large")

    assert "megapixels" in problem["detail"]


@pytest.mark.parametrize(
    "content",
    [
        b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
        encoded(quadrants(80, 60), "GIF"),
        encoded(quadrants(80, 60), "TIFF"),
        b"",
    ],
    ids=["SVG", "GIF", "TIFF", "empty"],
)
def test_a_picture_of_another_format_is_refused(operator, content):
    response = operator.send("POST", "/v1/pictures", content=content, headers={"Content-Type": "image/jpeg"})

    assert "JPEG, PNG, WebP or HEIC" in refusal(response, 422, "unreadable_file")["detail"]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WebP"])
def test_a_truncated_picture_is_refused(operator, kind):
    whole = encoded(quadrants(800, 600), kind)

    refusal(operator.send("POST", "/v1/pictures", content=whole[: len(whole) // 2]), 422, "unreadable_file")


def test_an_entity_bomb_is_refused(operator):
    entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))

    assert "entities" in refused_statement(operator, statement_with("&e9;", entities))


def test_an_external_entity_is_refused_and_shows_nothing_of_its_file(operator, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("not for the uploader")

    detail = refused_statement(operator, statement_with("&file;", f'<!ENTITY file SYSTEM "{private.as_uri()}">'))

    assert "entities" in detail
    assert "not for the uploader" not in detail + operator.server.log_text


def test_deeply_nested_xml_is_refused(operator):
    assert "nested" in refused_statement(operator, statement_with("<a>" * 50_000 + "</a>" * 50_000))


@pytest.mark.parametrize(
    "content",
    [b"", b"Dear customer", statement_with("a\0b"), camt053([Line(100), Line(200)])[:-100], camt053([Line(10**25)])],
    ids=["empty", "no statement", "NUL", "cut short", "huge amount"],
)
def test_a_damaged_statement_is_refused(operator, content):
    refused_statement(operator, content)


@pytest.mark.parametrize("other", [{"iban": "CZ6508000000192000145399"}, {"currency": "USD"}], ids=["IBAN", "USD"])
def test_the_statement_of_another_account_or_currency_is_refused_by_name(operator, other):
    [name] = other.values()

    assert name in refused_statement(operator, camt053([Line(100)], **other), "foreign_statement")
