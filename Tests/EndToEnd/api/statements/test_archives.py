"""ZIP archives of statements, and files that only look like one."""

import io
import zipfile

import pytest

from api.statements.previewer import lines
from support.camt import Line, camt053

PDF = b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n"


def archive(members: dict[str, str | bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, member in members.items():
            file.writestr(name, member)
    return content.getvalue()


def test_every_statement_is_read_whatever_its_folder_or_format(previewer):
    table = lines("Date,Text,Amount (EUR)", "2025-03-17,Stamps,-4.00")
    file = archive({"2025/a.xml": camt053([Line(2500)]), "2025/b.txt": table, "__MACOSX/2025/._a.xml": b"\0\5"})

    preview = previewer.read(file)

    assert (preview.amounts, preview.warnings) == ([2500, -400], [])


def test_a_member_that_is_no_statement_is_named_and_left_out(previewer):
    preview = previewer.read(archive({"march.xml": camt053([Line(2500)]), "terms.pdf": PDF}))

    assert preview.amounts == [2500]
    assert "terms.pdf" in " ".join(preview.warnings)


def test_a_damaged_statement_refuses_the_archive_by_its_name(previewer):
    statement = camt053([Line(2500)])

    assert "april.xml" in previewer.refusal(archive({"march.xml": statement, "april.xml": statement[:-60]}))


@pytest.mark.parametrize("form", ["camt", "csv"])
def test_members_that_overlap_book_each_payment_once(start_server, form):
    server = start_server()
    pot = server.operator.start_campaign()
    reference = server.guest.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
    gifts = [Line(minor, reference) for minor in (100, 2000, 2000, 30_000)]

    def statement(gifts: list[Line], opening: int) -> str | bytes:
        rows = (f"2025-03-14,{gift.text},{gift.minor // 100}.00" for gift in gifts)
        return camt053(gifts, opening=opening) if form == "camt" else lines("Date,Text,Credit", *rows)

    server.operator.book(archive({"noon": statement(gifts[:3], 0), "night": statement(gifts[1:], 100)}))

    assert server.guest.raised(pot) == 34_100
    server.verify_books()


def test_an_archive_that_unpacks_to_too_much_is_refused(previewer):
    assert "100 MB" in previewer.refusal(archive({"statement.csv": bytes(101 << 20)}))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (PDF, "export the same days as camt.053"),
        (archive({"[Content_Types].xml": "<Types/>", "xl/workbook.xml": "<workbook/>"}), "workbook is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "workbook is damaged"),
        (archive({"march.xml": camt053([Line(2500)])})[:-40], "damaged"),
        (archive({"terms.pdf": PDF}), "not a statement"),
        (archive({}), "not a statement"),
    ],
    ids=["pdf", "xlsx", "xls", "cut short", "only a pdf", "empty"],
)
def test_a_file_that_holds_no_statement_is_refused_with_the_reason(previewer, file, reason):
    assert reason in previewer.refusal(file)
