"""An installation whose organisations have cards, three layers of controls on each, and a past."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

from harness.bank import POT_COUNT
from harness.colletta import MEMBER_COUNT, Colletta, euros, running_colletta, serving_colletta, sign_up
from harness.content import fictional_campaigns
from harness.issuer import SECRET, Issuer, card_token
from harness.process import progress, require
from harness.server import Server

PAYMENTS_PER_CARD = 100
PAST_DAYS = 90
# The most that one member may add in a day.
CARDS_PER_OWNER = 500
# Every rule is checked, and none is reached.
AMPLE = {"amount": euros(1_000_000_000), "count": 1_000_000}
OWNERS_CONTROLS = {"blocked": ["atm"], "blockedCategories": ["gambling"], "limits": [{"period": "month"} | AMPLE]}
ADMINS_CONTROLS = {"allowedCountries": ["DE", "CZ", "IT"], "limits": [{"period": "week"} | AMPLE]}
HOLDERS_CONTROLS = {"blocked": ["online"], "maximumPayment": euros(50_000), "limits": [{"period": "day"} | AMPLE]}


@contextmanager
def running_cards(
    binary: Path,
    folder: Path,
    card_count: int,
    organisation_count: int = MEMBER_COUNT,
    group_size: int | None = None,
    days_ahead: int = 0,
) -> Iterator[Issuer]:
    """Without a group size, all the cards of an organisation are in one group."""
    options = ["--issuer-secret", SECRET]
    with running_colletta(binary, folder, fictional_campaigns(POT_COUNT), options=options) as first:
        progress(f"Adding {card_count:,} cards and {card_count * PAYMENTS_PER_CARD:,} past payments")
        if days_ahead:
            first.server.post("/v1/sandbox/clock", {"advanceSeconds": days_ahead * 86_400}, first.members[0])

        def organise(turn: int) -> str:
            return _organise(first, turn, range(turn, card_count, organisation_count), group_size or card_count)

        with ThreadPoolExecutor(organisation_count) as pool:
            organisations = list(pool.map(organise, range(organisation_count)))
    _add_past(folder / "colletta.db", days_ahead)
    with serving_colletta(binary, folder, options=options) as (server, log):
        owners = dict(zip(organisations, first.members[:organisation_count], strict=True))
        yield Issuer(Colletta(server, first.members, log), owners, card_count)


def set_scope(issuer: Issuer, scope: Literal["each", "together"]) -> None:
    """Makes the limit of every organisation and group hold for each card, or for all together."""
    server = issuer.colletta.server

    def scoped(controls: dict[str, Any]) -> dict[str, Any]:
        return {"controls": controls | {"limits": [limit | {"scope": scope} for limit in controls["limits"]]}}

    for organisation, owner in issuer.owners.items():
        path = f"/v1/organisations/{organisation}"
        server.put(f"{path}/controls", scoped(OWNERS_CONTROLS), owner)
        for group in server.get(path, owner)["groups"]:
            server.put(
                f"{path}/controls", scoped(ADMINS_CONTROLS) | {"group": group["id"], "role": "groupAdmin"}, owner
            )
        for card in server.get(f"/v1/cards?organisation={organisation}&limit=1", owner)["items"]:
            scopes = [meter["scope"] for meter in card["meters"]]
            require(scopes == [scope, scope, "each"], f"a card's limits hold for {scopes}")


def _organise(colletta: Colletta, turn: int, card_numbers: range, group_size: int) -> str:
    """Gives one member an organisation with these cards. An owner may set every role's layer."""
    server, owner = colletta.server, colletta.members[turn]
    organisation = server.post("/v1/organisations", {"name": f"Rowing club {turn}"}, owner)["id"]
    path = f"/v1/organisations/{organisation}"
    server.put(f"{path}/controls", {"controls": OWNERS_CONTROLS}, owner)
    holder = owner
    for place, number in enumerate(card_numbers):
        if place % group_size == 0:
            group = server.post(f"{path}/groups", {"name": f"Crew {place}", "admin": f"member{turn}"}, owner)["id"]
            server.put(f"{path}/controls", {"group": group, "role": "groupAdmin", "controls": ADMINS_CONTROLS}, owner)
        if place > 0 and place % CARDS_PER_OWNER == 0:
            holder = _add_owner(server, owner, path, f"owner{number}")
        _add_card(server, holder, number, {"organisation": organisation, "group": group})
    return str(organisation)


def _add_owner(server: Server, owner: str, organisation_path: str, username: str) -> str:
    newcomer = sign_up(server, username)
    server.post(f"{organisation_path}/members", {"username": username}, owner)
    server.post(f"{organisation_path}/acceptance", {}, newcomer)
    server.put(f"{organisation_path}/members/{username}", {"isOwner": True}, owner)
    return newcomer


def _add_card(server: Server, owner: str, number: int, place: dict[str, str]) -> None:
    fields = {"label": f"Card {number}", "token": card_token(number), "funding": {"kind": "wallet"}}
    card = server.post("/v1/cards", fields | place | {"issuer": "webhook"}, owner)
    layers = server.put(f"/v1/cards/{card['id']}/controls", {"role": "holder"} | HOLDERS_CONTROLS, owner)["layers"]
    require(len(layers) == 3, f"a card has {len(layers)} layers instead of 3")


def _add_past(database: Path, days_ahead: int) -> None:
    """Writes the rows directly, since the webhook would take minutes.

    Each payment was captured and refunded, so it counts against limits, lacks no receipt, and the books verify without
    entries for it.
    """
    require(database.is_file(), f"{database} is missing")
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(
            f"""
            PRAGMA cache_size = -1000000;
            PRAGMA synchronous = OFF;
            BEGIN;
            WITH RECURSIVE turns (turn, seconds) AS (
                SELECT 1, unixepoch('now', '{days_ahead - PAST_DAYS} days')
                UNION ALL
                SELECT turn + 1, seconds + {PAST_DAYS * 86_400 // PAYMENTS_PER_CARD} FROM turns
                WHERE turn < {PAYMENTS_PER_CARD})
            INSERT INTO authorizations (
                id, card_id, organisation_id, group_id, holder_id, day, created_at, asked, authorized,
                reversed, captured, refunded, is_ended, revision, channel, merchant_name, mcc, country, state, held,
                budget_group_id, needs_receipt)
            SELECT printf('%06d', turn) || substr(id, 7),
                id, organisation_id, group_id, holder_id, date(seconds, 'unixepoch'), seconds * 1000, 1250, 1250,
                0, 1250, 1250, 1, 3, 'inStore', 'Ottermouth Grocers', '5411', 'DE', 'settled', 0,
                group_id, 1
            FROM turns CROSS JOIN cards;
            WITH named AS MATERIALIZED (
                SELECT printf('webhook%c%s%c%s', char(10), token, char(10), lower(hex(randomblob(16)))) AS reference,
                    payment.id, payment.created_at
                FROM authorizations AS payment JOIN cards ON cards.id = card_id)
            INSERT INTO issuer_references (reference, kind, authorization_id, created_at)
            SELECT reference, column1, id, created_at FROM named, (VALUES ('payment'), ('request')) ORDER BY 1, 2;
            INSERT INTO card_days (card_id, day, amount, payments)
            SELECT card_id, day, SUM(captured), COUNT(*) FROM authorizations NOT INDEXED GROUP BY card_id, day;
            INSERT INTO shared_days (scope_id, day, amount, payments)
            SELECT scope_id, day, SUM(amount), SUM(payments) FROM card_days JOIN (
                SELECT id, organisation_id AS scope_id FROM cards
                UNION ALL SELECT id, group_id FROM cards) ON id = card_id
            GROUP BY scope_id, day;
            COMMIT;
            """
        )
