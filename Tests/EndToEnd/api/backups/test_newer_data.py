import re

from api.backups.belongings import contents, refuses
from support.binary import colletta
from support.camt import Line, camt053
from support.data import Data, available

NEWER = "INSERT INTO migrations (name) VALUES ('9999 from the future')"
# The last two are tested apart.
NOT_OPENING_DATA = {"statement preview", "product preview", "agent pair", "agent", "restore", "move"}


def test_every_command_refuses_data_of_a_newer_version_untouched(demo, tmp_path):
    statement = tmp_path / "statement.xml"
    statement.write_bytes(camt053([Line(100, "A gift")]))
    operands = {"": [], "FOLDER": [tmp_path / "backup"], "FILE": [statement], "USERNAME": ["someone"], "ID": ["0" * 26]}
    commands = re.findall(r"(?m)^  colletta ([a-z-]+(?: [a-z-]+)?) ?([A-Z|]*) ", colletta("--help").stdout)
    assert {name for name, _ in commands} > NOT_OPENING_DATA | {"serve", "doctor", "backup", "ledger verify"}
    demo.sql(NEWER)
    before = contents(demo)

    for name, operand in commands:
        if name not in NOT_OPENING_DATA:
            result = colletta(*name.split(), *operands[operand], *demo.options, environment={"COLLETTA_PORT": "0"})

            assert result.returncode == 1, name
            assert "newer Colletta" in result.stdout + result.stderr, name
            assert contents(demo) == before, name
    assert sorted(tmp_path.iterdir()) == [demo.folder, statement]


def test_it_is_neither_restored_nor_moved(start_server, tmp_path):
    server = start_server()
    server.stop()
    server.data.sql(NEWER)
    before = contents(server.data)
    empty, beside = Data(tmp_path / "empty"), Data(server.data.folder, available("postgres"))

    refuses(empty, "restore", server.data.folder, saying="newer Colletta")
    refuses(beside, "move", saying="newer Colletta")

    assert (contents(server.data), empty.folder.exists(), beside.tables()) == (before, False, [])
