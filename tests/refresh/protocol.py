"""The protocol's TypeScript types, from the Python's.

No schema library is used: those that we tried describe no union of `TypedDict`s.
"""

import json
import subprocess
from pathlib import Path
from types import NoneType, UnionType
from typing import ForwardRef, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from trash_lessons.frames import form_protocol, protocol

WIDGETS = Path(__file__).parents[2] / "widgets"
_HEADER = "// Written from trash_lessons/frames/*protocol.py by `python -m tests.refresh`."
_PLAIN = {str: "string", int: "number", bool: "boolean", NoneType: "null"}
_NAMED = {
    name: hint
    for module in (protocol, form_protocol)
    for name, hint in vars(module).items()
    if is_typeddict(hint) or get_origin(hint) is UnionType
}


def _written(hint, own=None):
    """By its name if it has one, unless this is where that name is defined."""
    origin, inner = get_origin(hint), get_args(hint)
    if name := next((name for name, one in _NAMED.items() if one == hint and name != own), None):
        return name
    if isinstance(hint, str | ForwardRef):
        return getattr(hint, "__forward_arg__", hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (UnionType, Union):
        return " | ".join(map(_written, inner))
    if origin is NotRequired:
        return _written(inner[0])
    if origin is list:
        return f"({_written(inner[0])})[]"
    if origin is dict:
        return f"Record<string, {_written(inner[1])}>"
    return _PLAIN[hint]


def _definition(name, hint):
    if not is_typeddict(hint):
        return f"export type {name} = {_written(hint, name)};"
    fields = (
        f"{key}{'?' * (key in hint.__optional_keys__)}: {_written(its)};"
        for key, its in hint.__annotations__.items()
    )
    about = f"/** {hint.__doc__.splitlines()[0]} */\n" if hint.__doc__ else ""
    return f"{about}export interface {name} {{\n{' '.join(fields)}}}"


def files():
    path = WIDGETS / "src/protocol.generated.ts"
    definitions = (_definition(name, hint) for name, hint in _NAMED.items())
    written = subprocess.run(
        ["node", "node_modules/prettier/bin/prettier.cjs", f"--stdin-filepath={path}"],
        input="\n\n".join((_HEADER, *definitions)),
        stdout=subprocess.PIPE,
        cwd=WIDGETS,
        encoding="utf-8",
        check=True,
    )
    return {path: written.stdout}
