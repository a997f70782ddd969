"""One campaign that every member gives to at once."""

import secrets

from harness.colletta import Colletta, euros, new_pot, sign_up
from harness.content import Campaign
from harness.load import Load, Request, Round
from harness.process import require

GIFT_MINOR = 100
# Wallets are funded for a rate that no run reaches, since an empty one would refuse and fail the run.
FUNDED_GIFTS_PER_SECOND = 50_000


class BusyCampaign:
    def __init__(self, colletta: Colletta, load: Load) -> None:
        self._server, self._members, self._load = colletta.server, colletta.members, load
        self._owner = sign_up(self._server, f"owner{secrets.token_hex(4)}")
        campaign = Campaign("A lifeboat for Ottermouth", "The old one leaks. The whole coast is giving.", 50_000_000)
        self._path = f"/v1/pots/{self._server.post('/v1/pots', new_pot(campaign), self._owner)['id']}"

    def give(self) -> Round:
        """Runs one round of wallet gifts, and checks that each acknowledged one arrived."""
        funds_minor = GIFT_MINOR * FUNDED_GIFTS_PER_SECOND * self._load.seconds // len(self._members)
        for token in self._members:
            self._server.post("/v1/sandbox/top-ups", {"amount": euros(funds_minor)}, token)

        before_minor = self._raised_minor()
        gift = {"amount": euros(GIFT_MINOR), "method": "wallet"}
        result = self._load.wrk(self._server, Request(f"{self._path}/gifts", gift, self._members))
        result = result.with_its_notifications(self._server, self._members[0])
        # Gifts in flight when the round ends may be booked without being counted, so more can arrive.
        arrived = (self._raised_minor() - before_minor) // GIFT_MINOR
        require(arrived >= result.completed, f"{result.completed} gifts were acknowledged, but {arrived} arrived")
        return result

    def _raised_minor(self) -> int:
        return int(self._server.get(self._path, self._owner)["raised"]["minor"])
