"""What a member has that the database alone does not keep, and the commands that must keep it."""

from pathlib import Path

from api.approvals.payer import Payer, cells, confirm
from support.binary import colletta
from support.client import success
from support.data import Data
from support.pictures import encoded, quadrants
from support.server import Server


class Belongings:
    """A picture and a receipt, which are files, and a grid card and a pending transfer, which need the secret key."""

    MINOR = 2500

    def __init__(self, server: Server):
        self.payer = Payer(server, paired=False)
        member, image = self.payer.member, encoded(quadrants(800, 600), "PNG")
        self.picture = member.upload("/v1/pictures", image)["id"]
        self.receipt = member.upload("/v1/receipts", image)["id"]
        self.pot = member.start_campaign("Střecha 'nad' hlavou 🏠", pictures=[self.picture])
        picture = f"/v1/pictures/{self.picture}"
        paths = [picture, f"{picture}?size=small", f"/v1/receipts/{self.receipt}"]
        self.files = {path: member.download(path) for path in paths}
        assert len(set(self.files.values())) == len(paths)
        self.card = member.post("/v1/me/grid-card")
        self.approval = self.payer.ask(self.MINOR)

    def check_at(self, server: Server) -> None:
        """It approves the transfer, so it works once for each copy of the data."""
        member = self.payer.member.at(server)
        assert {path: member.download(path) for path in self.files} == self.files
        assert success(confirm(member, self.approval, "grid", cells(self.card, self.approval)))["state"] == "accepted"
        assert self.payer.payee.at(server).balance() == self.MINOR
        server.verify_books()


def copies(data: Data, *command: str | Path) -> None:
    """Runs `backup`, `restore` or `move`, and checks that it had nothing to complain of."""
    result = colletta(*command, *data.options)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    assert "The books hold" in result.stdout


def refuses(data: Data, *command: str | Path, saying: str) -> None:
    result = colletta(*command, *data.options)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    assert saying in result.stderr
