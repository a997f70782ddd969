"""The objects, events and balance of a made-up Stripe account."""

import secrets
import time
from copy import deepcopy

import stripe

from support.stripe_parameters import StripeError
from support.stripe_samples import prefix_of, sample_of


class Objects:
    def __init__(self, currency: str):
        self.currency = currency.lower()
        self._by_id: dict[str, dict] = {}

    def make(self, kind: str, **fields) -> dict:
        """A new object with these values. A field that Stripe's package does not know is a mistake."""
        sample = sample_of(kind)
        assert fields.keys() <= sample.keys(), f"A {kind} has no {fields.keys() - sample.keys()}."
        usual = {"created": int(time.time()), "currency": self.currency, "livemode": False}
        made = sample | {name: value for name, value in usual.items() if name in sample} | fields
        made["id"] = f"{prefix_of(kind)}_{secrets.token_hex(12)}"
        self._by_id[made["id"]] = made
        return made

    def find(self, kind: str, id: str) -> dict:
        if self._by_id.get(id, {}).get("object") != kind:
            raise StripeError(f"There is no {kind} {id}.", 404, code="resource_missing")
        return self._by_id[id]

    def delete(self, kind: str, id: str) -> dict:
        del self._by_id[self.find(kind, id)["id"]]
        return {"id": id, "object": kind, "deleted": True}

    def all(self, kind: str, **wanted) -> list[dict]:
        """Oldest first."""
        found = list(self._by_id.values())
        return [one for one in found if one["object"] == kind and all(one[name] == wanted[name] for name in wanted)]

    def expanded(self, subject: dict, paths: list[str]) -> dict:
        subject = deepcopy(subject)
        for path in paths:
            holder = subject
            for name in path.split("."):
                if name not in holder:
                    raise StripeError(f"{path} cannot be expanded.", param="expand")
                if isinstance(holder[name], str):
                    holder[name] = deepcopy(self._by_id[holder[name]])
                if not (holder := holder[name]):
                    break
        return subject

    def announce(self, type: str, subject: dict, **changes) -> None:
        """Changes an object, and records the event with a snapshot of it."""
        subject.update(changes)
        self.make("event", type=type, api_version=stripe.api_version, data={"object": deepcopy(subject)})

    def move(self, type: str, source: dict | None, amount: int, fee: int = 0, **fields) -> dict:
        """Changes the balance of the payments, unless `balance_type` names another."""
        amounts = {"amount": amount, "fee": fee, "net": amount - fee}
        return self.make("balance_transaction", type=type, source=source and source["id"], **amounts, **fields)

    def total(self, balance_type: str, **wanted) -> int:
        movements = self.all("balance_transaction", balance_type=balance_type, **{"currency": self.currency} | wanted)
        return sum(movement["net"] for movement in movements)

    @property
    def balance(self) -> int:
        return self.total("payments")
