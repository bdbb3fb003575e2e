"""Checks that what a browser has sent is of the type that the protocol gives it."""

from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, is_typeddict


def fits(value: object, hint: Any) -> bool:
    """Whether a JSON value is of a type. A dict may have more keys than its `TypedDict`.

    >>> fits({"a": [1, 2]}, dict[str, list[int]]), fits([True], list[int])
    (True, False)
    """
    if hint in (str, int, bool, NoneType):
        # Not isinstance: to Python, True is a whole number.
        return type(value) is hint
    origin, inner = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        fields = hint.__annotations__.items()
        return isinstance(value, dict) and all(fits(value.get(key), its) for key, its in fields)
    if origin is Literal:
        return value in inner
    if origin is UnionType:
        return any(fits(value, one) for one in inner)
    if origin is list:
        return isinstance(value, list) and all(fits(one, inner[0]) for one in value)
    return isinstance(value, dict) and all(fits(one, inner[1]) for one in value.values())
