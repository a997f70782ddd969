"""A backup of a sandbox whose statements were booked long after the bank's days, with its journal as CSV.

Version 0.1 dated each entry by when it was written. To record it again, run this in Tests/EndToEnd:

    COLLETTA_BINARY=path/to/colletta-0.1 python -m baselines.late_statements
"""

import tarfile
import tempfile
from datetime import date
from pathlib import Path

from api.backups.belongings import copies
from baselines import FOLDER
from support.camt import Line, camt053
from support.client import IBAN, money
from support.server import Server

ARCHIVE = FOLDER / "0.1/late-statements.tar.gz"
ACCOUNT = "DE02120300000000202051"
START, GIFTS, STRAY, PAID = date(2025, 12, 1), date(2025, 12, 30), date(2026, 1, 2), date(2026, 12, 28)


def record() -> None:
    """Each amount occurs once, so that it names its entries."""
    with tempfile.TemporaryDirectory() as work, Server(Path(work)) as server:
        operator, member, copy = server.operator, server.sign_up("member"), Path(work) / "copy"
        account = {"iban": IBAN, "holder": "Example Fund", "startDate": str(START), "openingBalance": money(10_000)}
        operator.put("/v1/office/settings", bankAccount=account)
        pot = operator.start_campaign()
        member.top_up(700)
        member.give(pot, 500, "wallet")

        operator.book(camt053([Line(4000, "With thanks")], opening=21_500, day=STRAY))
        [line] = operator.items("/v1/office/bank-lines", waiting=True)
        assignments = f"/v1/office/bank-lines/{line['id']}/assignments"
        [wrong] = operator.post(assignments, destination={"kind": "wallet", "id": "member"})["assignments"]
        operator.post(f"/v1/office/assignments/{wrong['id']}/reversal")
        operator.post(assignments, destination={"kind": "pot", "id": pot["id"]})

        pledge, wallet = member.give(pot, 2500, "bank")["bank"], member.get("/v1/me/wallet")["topUp"]
        lines = [Line(2500, pledge["reference"]), Line(9000, wallet["reference"])]
        operator.book(camt053(lines, opening=10_000, day=GIFTS))

        member.put("/v1/me/bank-account", account=ACCOUNT, holder="Mia Member")
        paid = member.post("/v1/payouts", amount=money(1100), purpose="Paint")
        operator.post("/v1/office/payout-batches")
        operator.book(camt053([Line(-1100, paid["reference"], account=ACCOUNT)], opening=25_500, day=PAID))
        member.post("/v1/payouts", amount=money(1300), purpose="Nails")
        operator.download(f"/v1/office/payout-batches/{operator.post('/v1/office/payout-batches')['id']}/file")
        assert [payout["state"] for payout in member.items("/v1/payouts")] == ["batched", "paid"]

        server.stop()
        copy.mkdir()
        copies(server.data, "backup", copy / "data")
        (copy / "journal.csv").write_text(server.run("ledger", "export", "--format", "csv").stdout)
        with tarfile.open(ARCHIVE, "w:gz") as archive:
            for name in ("data", "journal.csv"):
                archive.add(copy / name, name)


if __name__ == "__main__":
    record()
