"""The protocol's TypeScript types, from the Python's by way of a JSON schema."""

import json
import subprocess
from pathlib import Path
from typing import TypedDict, get_args
from unittest.mock import patch

import msgspec

from trash_lessons.frames.protocol import Recording, Request, State

WIDGETS = Path(__file__).parents[2] / "widgets"
_HEADER = "// Written from trash_lessons/frames/protocol.py by `python -m tests.refresh`."
_SCENES = get_args(State.__annotations__["scene"])


class Scene(TypedDict):
    """Stands in for the union of scenes, since msgspec describes no union of TypedDicts."""


def _with_scenes(schema):
    scenes, types = msgspec.json.schema_components(_SCENES)
    union = {"title": "Scene", "anyOf": scenes}
    return schema | {"$defs": schema["$defs"] | types | {"Scene": union}}


@patch.dict(State.__annotations__, scene=Scene)
@patch.dict(Recording.__annotations__, scenes=dict[str, list[Scene]])
def files():
    (state, recording, *requests), types = msgspec.json.schema_components(
        [State, Recording, *get_args(Request)]
    )
    request = {"title": "Request", "anyOf": requests}
    schema = {"title": "Protocol", "anyOf": [state, recording, request], "$defs": types}
    options = ["--no-additionalProperties", f"--bannerComment={_HEADER}", "--style.printWidth=100"]
    written = subprocess.run(
        ["node", "node_modules/json-schema-to-typescript/dist/src/cli.js", *options],
        input=json.dumps(_with_scenes(schema), default=str),
        stdout=subprocess.PIPE,
        cwd=WIDGETS,
        encoding="utf-8",
        check=True,
    )
    return {WIDGETS / "src/protocol.generated.ts": written.stdout}
