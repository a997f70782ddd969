"""Reads a request's parameters, and holds them against the types in Stripe's own package."""

import re
import sys
from functools import cache
from types import UnionType
from typing import Any, ForwardRef, Literal, NotRequired, Union, get_args, get_origin
from urllib.parse import parse_qsl

from stripe import RequestOptions


class StripeError(Exception):
    def __init__(self, message: str, status: int = 400, **details: str):
        super().__init__(message)
        self.status = status
        self.body = {"error": {"type": "invalid_request_error", "message": message} | details}


def parameters(encoded: str, shape: type) -> dict:
    """`a[b]=1&c[]=x` as `{"a": {"b": 1}, "c": ["x"]}`, if `shape` allows it."""
    tree: dict = {}
    for name, value in parse_qsl(encoded, keep_blank_values=True):
        *parents, leaf = [name.partition("[")[0], *re.findall(r"\[(.*?)\]", name)]
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[leaf or str(len(branch))] = value
    return _record(tree, shape, "")


def _record(tree: dict, shape: type, path: str) -> dict:
    fields = _fields(shape)
    paths = {name: f"{path}[{name}]" if path else name for name in [*tree, *fields]}
    for name in tree.keys() - fields.keys():
        raise StripeError(f"{paths[name]} is not a parameter.", code="parameter_unknown", param=paths[name])
    for name, kind in fields.items():
        if name not in tree and get_origin(kind) is not NotRequired:
            raise StripeError(f"{paths[name]} is missing.", code="parameter_missing", param=paths[name])
    return {name: _value(value, fields[name], shape.__module__, paths[name]) for name, value in tree.items()}


@cache
def _fields(shape: type) -> dict[str, Any]:
    """Leaves out the options that the package sends as headers."""
    return {name: kind for name, kind in shape.__annotations__.items() if name not in RequestOptions.__annotations__}


def _value(value: str | dict, kind: Any, module: str, path: str) -> Any:
    choices = _choices(kind, module)
    words = [word for choice in choices if get_origin(choice) is Literal for word in get_args(choice)]
    if isinstance(value, str):
        # The package lets any text pass for an enumeration, to allow for later versions. Stripe does not.
        if value in words or (str in choices and value and not any(words)):
            return value
        if int in choices and re.fullmatch(r"-?\d+", value):
            return int(value)
        if bool in choices and value in ("true", "false"):
            return value == "true"
    else:
        for choice in choices:
            if get_origin(choice) is list:
                return [_value(item, get_args(choice)[0], module, f"{path}[{n}]") for n, item in value.items()]
            if get_origin(choice) is dict:
                return value
            if hasattr(choice, "__required_keys__"):
                return _record(value, choice, path)
    raise StripeError(f"{path} cannot be {value!r}.", param=path)


def _choices(kind: Any, module: str) -> list:
    if isinstance(kind, ForwardRef):
        return _choices(eval(kind.__forward_arg__, vars(sys.modules[module])), module)
    if get_origin(kind) in (NotRequired, Union, UnionType):
        return [choice for part in get_args(kind) for choice in _choices(part, module)]
    return [kind]
