"""What an interface promises its users and demands of them, whatever language it is written in."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Parameter:
    text: str
    is_optional: bool = False


@dataclass
class Contract:
    """A promise may not go. A demand may not come, unless what it belongs to is new as well."""

    promises: set[str] = field(default_factory=set)
    demands: set[tuple[str, str]] = field(default_factory=set)
    # Each function's overloads.
    functions: dict[str, list[list[Parameter]]] = field(default_factory=lambda: defaultdict(list))

    def broken_by(self, later: "Contract") -> list[str]:
        gone = [f"gone or changed: {promise}" for promise in self.promises - later.promises]
        gone += [
            f"gone or changed: {name} taking ({', '.join(parameter.text for parameter in parameters)})"
            for name, overloads in self.functions.items()
            for parameters in overloads
            if not any(_takes_every_call(parameters, each) for each in later.functions.get(name, []))
        ]
        new = [
            f"newly required: {what} of {owner}"
            for owner, what in later.demands - self.demands
            if owner in self.promises
        ]
        return sorted(gone + new)


def _takes_every_call(earlier: list[Parameter], later: list[Parameter]) -> bool:
    waiting = list(earlier)
    for parameter in later:
        if waiting and waiting[0].text == parameter.text:
            if waiting.pop(0).is_optional and not parameter.is_optional:
                return False
        elif not parameter.is_optional:
            return False
    return not waiting
