"""Refusals that the OpenAPI document must list."""

import pytest

from api.approvals.payer import ACCOUNT
from api.test_openapi import check
from support.client import money, refusal

UNKNOWN = {"organisation": "03a5k2vq80w7m9x4c1hjdzr6te"}


@pytest.fixture(scope="module")
def document(sandbox) -> dict:
    return sandbox.guest.get("/v1/openapi.json")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/v1/cards", None),
        ("GET", "/v1/payouts", None),
        ("GET", "/v1/me/wallet", None),
        ("GET", "/v1/me/wallet/entries", None),
        ("GET", "/v1/me/wallet/entries/export", None),
        ("GET", "/v1/me/bank-account", None),
        ("DELETE", "/v1/me/bank-account", None),
        ("PUT", "/v1/me/bank-account", ACCOUNT),
        ("POST", "/v1/payouts", {"amount": money(100), "purpose": "Paint"}),
        ("POST", "/v1/pots", {"kind": "campaign", "title": "A new roof", "goal": money(100)}),
    ],
)
def test_an_unknown_organisation_is_refused_as_the_document_says(sandbox, document, method, path, body):
    response = sandbox.operator.send(method, path, **{"json": body | UNKNOWN} if body else {"params": UNKNOWN})

    refusal(response, 404, "not_found")
    check(response, document)
