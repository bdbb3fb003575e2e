"""A class at one launcher, beside bare counters.

Thirty browsers do not fit a small computer, so the times leave out loading scripts and drawing.
"""

import asyncio
import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.counter import COUNTER_CELL
from tests.benchmarks.visitor import visit
from tests.browser.notebooks import write_notebook
from tests.support.loops import run_apart
from tests.support.servers import launcher_server, voila_server

CLIENTS = 30
ARRIVING_SECONDS = 10
MOVES = 60  # each, at one a second

# With this variable set, each kernel would compile all that it imports, at twice the cost.
AS_FOR_A_USER = {"PYTHONDONTWRITEBYTECODE": ""}


@dataclass
class Stay:
    """What one client did and saw. Times are in seconds."""

    kernel: str
    wait: float
    """From asking for the page to holding its widget's state."""
    first: dict = field(default_factory=dict)
    """The widget's traits before the first move."""
    last: dict = field(default_factory=dict)
    requests: list[dict] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    overheard: int = 0


@dataclass(frozen=True)
class Figures:
    """In seconds."""

    median_wait: float
    worst_wait: float
    median_move: float
    move_95th: float

    @classmethod
    def of(cls, stays):
        waits = [stay.wait for stay in stays]
        moves = [seconds for stay in stays for seconds in stay.times]
        return cls(median(waits), max(waits), median(moves), quantiles(moves, n=20)[18])

    def __str__(self):
        return (
            f"wait: median {self.median_wait:.1f} s, worst {self.worst_wait:.1f} s; move: median "
            f"{self.median_move * 1000:.0f} ms, 95th percentile {self.move_95th * 1000:.0f} ms"
        )


def crowd_figures():
    """The `Figures` of "tables" and of "counters", each crowd on a fresh server."""
    with launcher_server(**AS_FOR_A_USER) as server:
        tables = at_tables(server)
    with TemporaryDirectory() as folder, voila_server(Path(folder), **AS_FOR_A_USER) as server:
        counters = at_counters(server)
    return {"tables": Figures.of(tables), "counters": Figures.of(counters)}


def at_tables(server, clients=CLIENTS, moves=MOVES):
    """Each client's `Stay` at the Play page."""
    crowd = _crowd(server, "play.ipynb", "_scene", _pick_whole_deck, _any_move, clients, moves)
    return run_apart(crowd)


def at_counters(server, clients=CLIENTS, moves=MOVES):
    """Each client's `Stay` at a bare counter, which is written into the server's folder."""
    notebook = write_notebook(server.folder, COUNTER_CELL)
    return run_apart(_crowd(server, notebook, "count", _click, _click, clients, moves))


def saved_text(traits):
    """What the table's Save button would write."""
    return json.loads(traits["_earlier"]) + json.loads(traits["_scene"])["saved"]


async def _crowd(server, notebook, trait, opening, next_request, clients, moves):
    async def client(number):
        chance = Random(number)
        await asyncio.sleep(number * ARRIVING_SECONDS / CLIENTS)
        asked = perf_counter()
        async with visit(server, notebook, trait=trait) as visitor:
            stay = Stay(visitor.kernel, wait=perf_counter() - asked)
            await visitor.request(opening(visitor.state, chance))
            stay.first = dict(visitor.state)
            seated = perf_counter()
            for move in range(moves):
                await asyncio.sleep(seated + move - perf_counter())
                stay.requests.append(next_request(visitor.state, chance))
                stay.times.append(await visitor.request(stay.requests[-1]))
            stay.last, stay.overheard = visitor.state, visitor.overheard
        return stay

    return await asyncio.gather(*map(client, range(clients)))


def _pick_whole_deck(traits, _chance):
    """The level whose game outlasts the minute."""
    scene = json.loads(traits["_scene"])
    return {"scene": scene["id"], "do": "choose", "choice": scene["levels"][-1]["id"]}


def _any_move(traits, chance):
    scene = json.loads(traits["_scene"])
    if ending := scene["ending"]:
        return {"scene": scene["id"], "do": "choose", "choice": ending["choices"][0]["id"]}
    taps = scene["frames"][-1]["question"]["right"].values()
    moves = [tap["move"] for tap in taps if "warning" not in tap]
    return {"scene": scene["id"], "do": "move", "move": chance.choice(moves)}


def _click(_traits, _chance):
    return {}


def report():
    for name, figures in crowd_figures().items():
        yield f"{CLIENTS} {name}: {figures}"
