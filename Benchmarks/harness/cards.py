"""An installation whose organisations have cards, three layers of controls on each, and a past."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from harness.bank import POT_COUNT
from harness.colletta import MEMBER_COUNT, Colletta, euros, running_colletta, serving_colletta
from harness.content import fictional_campaigns
from harness.issuer import SECRET, Issuer, card_token
from harness.process import progress, require

PAYMENTS_PER_CARD = 100
PAST_DAYS = 90
# Every rule is checked, and none is reached.
AMPLE = {"amount": euros(1_000_000_000), "count": 1_000_000}
OWNERS_CONTROLS = {"blocked": ["atm"], "blockedCategories": ["gambling"], "limits": [{"period": "month"} | AMPLE]}
ADMINS_CONTROLS = {"allowedCountries": ["DE", "CZ", "IT"], "limits": [{"period": "week"} | AMPLE]}
HOLDERS_CONTROLS = {"blocked": ["online"], "maximumPayment": euros(50_000), "limits": [{"period": "day"} | AMPLE]}


@contextmanager
def running_cards(binary: Path, folder: Path, card_count: int) -> Iterator[Issuer]:
    options = ["--issuer-secret", SECRET]
    with running_colletta(binary, folder, fictional_campaigns(POT_COUNT), options=options) as first:
        progress(f"Adding {card_count:,} cards and {card_count * PAYMENTS_PER_CARD:,} past payments")
        with ThreadPoolExecutor(MEMBER_COUNT) as pool:
            organisations = list(pool.map(lambda turn: _organise(first, turn, card_count), range(MEMBER_COUNT)))
    _add_past(folder / "colletta.db")
    with serving_colletta(binary, folder, options=options) as (server, log):
        owners = dict(zip(organisations, first.members, strict=True))
        yield Issuer(Colletta(server, first.members, log), owners, card_count)


def _organise(colletta: Colletta, turn: int, card_count: int) -> str:
    """Gives one member an organisation with their share of the cards. An owner may set every role's layer."""
    server, owner = colletta.server, colletta.members[turn]
    organisation = server.post("/v1/organisations", {"name": f"Rowing club {turn}"}, owner)["id"]
    path = f"/v1/organisations/{organisation}"
    group = server.post(f"{path}/groups", {"name": "Juniors", "admin": f"member{turn}"}, owner)["id"]
    server.put(f"{path}/controls", {"controls": OWNERS_CONTROLS}, owner)
    server.put(f"{path}/controls", {"group": group, "role": "groupAdmin", "controls": ADMINS_CONTROLS}, owner)
    shared = {"funding": {"kind": "wallet"}, "organisation": organisation, "group": group, "issuer": "webhook"}
    for number in range(turn, card_count, MEMBER_COUNT):
        card = server.post("/v1/cards", shared | {"label": f"Card {number}", "token": card_token(number)}, owner)
        layers = server.put(f"/v1/cards/{card['id']}/controls", {"role": "holder"} | HOLDERS_CONTROLS, owner)["layers"]
        require(len(layers) == 3, f"a card has {len(layers)} layers instead of 3")
    return str(organisation)


def _add_past(database: Path) -> None:
    """Writes the rows directly, since the webhook would take minutes.

    Each payment was captured and refunded, so it counts against limits, and the books verify without entries for it.
    """
    require(database.is_file(), f"{database} is missing")
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(
            f"""
            PRAGMA cache_size = -1000000;
            PRAGMA synchronous = OFF;
            BEGIN;
            WITH RECURSIVE turns (turn, seconds) AS (
                SELECT 1, unixepoch('now', '-{PAST_DAYS} days')
                UNION ALL
                SELECT turn + 1, seconds + {PAST_DAYS * 86_400 // PAYMENTS_PER_CARD} FROM turns
                WHERE turn < {PAYMENTS_PER_CARD})
            INSERT INTO authorizations (
                id, card_id, organisation_id, group_id, holder_id, day, created_at, asked, authorized,
                reversed, captured, refunded, is_ended, revision, channel, merchant_name, mcc, country, state, held)
            SELECT printf('%06d', turn) || substr(id, 7),
                id, organisation_id, group_id, holder_id, date(seconds, 'unixepoch'), seconds * 1000, 1250, 1250,
                0, 1250, 1250, 1, 3, 'inStore', 'Ottermouth Grocers', '5411', 'DE', 'settled', 0
            FROM turns CROSS JOIN cards;
            WITH named AS MATERIALIZED (
                SELECT printf('webhook%c%s%c%s', char(10), token, char(10), lower(hex(randomblob(16)))) AS reference,
                    payment.id, payment.created_at
                FROM authorizations AS payment JOIN cards ON cards.id = card_id)
            INSERT INTO issuer_references (reference, kind, authorization_id, created_at)
            SELECT reference, column1, id, created_at FROM named, (VALUES ('payment'), ('request')) ORDER BY 1, 2;
            INSERT INTO card_days (card_id, day, amount, payments)
            SELECT card_id, day, SUM(captured), COUNT(*) FROM authorizations NOT INDEXED GROUP BY card_id, day;
            COMMIT;
            """
        )
