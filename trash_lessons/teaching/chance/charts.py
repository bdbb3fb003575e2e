"""What every chart shares: large dark type, a white background, and text for a screen reader."""

from base64 import b64encode
from io import StringIO
from typing import TYPE_CHECKING

from trash_lessons.art.colors import COLORS
from trash_lessons.art.font import FAMILY, font_face
from trash_lessons.teaching.chance.parts import PICTURES

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK, GREEN, BLUE, ORANGE = (COLORS[name] for name in ("ink", "felt", "blue", "orange"))
PALE_BLUE, GRID = COLORS["pale-blue"], COLORS["grid"]
SMALL, LARGE = 16, 19
"""Type sizes, in points on a chart that is 12 inches wide."""


def new_figure(height: float) -> "Figure":
    # Matplotlib takes longer to import than the rest of the page takes to open.
    from matplotlib.figure import Figure

    return Figure(figsize=(12, height), layout="constrained", facecolor="white")


def label(axes: "Axes", *, title: str = "", x: str = "", y: str = "") -> None:
    axes.set_facecolor("white")
    axes.set_title(title, loc="left", fontsize=LARGE, fontweight="bold", color=INK, pad=10)
    axes.set_xlabel(x, fontsize=LARGE, color=INK)
    axes.set_ylabel(y, fontsize=LARGE, color=INK)
    axes.tick_params(labelsize=SMALL, colors=INK)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)


def as_html(figure: "Figure", alternative: str, *caption: str) -> str:
    """The chart above its caption. `alternative` gives its numbers to one who cannot see it."""
    from matplotlib import rc_context

    drawn = StringIO()
    # Matplotlib cannot read the table's font, so it leaves the lettering to the browser.
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(drawn, format="svg", facecolor="white")
    font = f'<style>{font_face()} text {{ font-family: "{FAMILY}" !important; }}</style>'
    picture = drawn.getvalue().replace("</svg>", f"{font}</svg>")
    return str(PICTURES.chart(b64encode(picture.encode()).decode(), alternative, caption))
