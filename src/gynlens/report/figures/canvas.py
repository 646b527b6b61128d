"""The look that all figures share, and their way into a page or a file."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gynlens.files import write_bytes
from gynlens.report.page import data_uri

GREY = "#7b8794"
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # colour-blind safe
_DASHES = ("-", "--", "-.")
_MARKERS = "osD^vPX*<>"


def _style() -> AbstractContextManager[None]:
    return rc_context(
        {
            "text.parse_math": False,
            "font.size": 9,
            "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
            "axes.titlesize": 10,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "legend.frameon": False,
            "legend.fontsize": 8,
            "svg.fonttype": "none",
            "svg.hashsalt": "gynlens",
        }
    )


def colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]


def dash(number: int) -> str:
    return _DASHES[number // len(_COLOURS) % len(_DASHES)]


def marker(number: int) -> str:
    return _MARKERS[number % len(_MARKERS)]


@contextmanager
def sheet(width: float, height: float) -> Iterator[Figure]:
    """Yield an empty figure. Text drawn inside the block is never read as mathematics."""
    with _style():
        yield Figure(figsize=(width, height), layout="constrained")


@contextmanager
def canvas(title: str, width: float = 4.0, height: float = 3.8) -> Iterator[tuple[Figure, Axes]]:
    """Yield a sheet with one pair of axes."""
    with sheet(width, height) as figure:
        yield figure, figure.add_subplot(title=textwrap.fill(title, int(width * 10)))


def legend(figure: Figure, entries: Sequence[tuple[Artist, str]]) -> None:
    """Put the key under the axes, where it hides nothing, and make room for it."""
    if not entries:
        return
    labels = [textwrap.fill(label, 52) for _, label in entries]
    columns = max(1, int(figure.get_figwidth() / (0.6 + 0.06 * max(map(len, labels)))))
    figure.legend([handle for handle, _ in entries], labels, loc="outside lower center", ncols=columns)
    lines = sum(label.count("\n") + 1 for label in labels)
    figure.set_figheight(figure.get_figheight() + 0.18 * -(-lines // columns))


def embed(figure: Figure) -> str:
    """The figure as a `data:` URI for an `<img>`."""
    return data_uri(_render(figure, "svg"), "image/svg+xml")


def save(figure: Figure, path: Path) -> str:
    """Write `path`.svg, whose text stays editable, and `path`.png at 300 dpi. Returns what `embed` would."""
    drawing = _render(figure, "svg")
    write_bytes(path.with_name(f"{path.name}.svg"), drawing)
    figure.set_layout_engine("none")
    write_bytes(path.with_name(f"{path.name}.png"), _render(figure, "png"))
    return data_uri(drawing, "image/svg+xml")


def _render(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    with _style(), warnings.catch_warnings():
        if kind == "svg":  # its text is drawn by the viewer, who has other fonts
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(buffer, format=kind, dpi=300, metadata={"Date": None})
    return buffer.getvalue()
