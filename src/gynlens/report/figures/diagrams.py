"""Figures of counts and of intervals."""

import textwrap
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from gynlens.report.figures.canvas import GREY, canvas, colour, legend, marker, sheet
from gynlens.stats.estimate import Estimate

_FOREST = {"auc": "AUC", "sensitivity": "Sensitivity", "specificity": "Specificity"}


def confusion_matrix(counts: ArrayLike, labels: Sequence[str], title: str = "") -> Figure:
    """Rows are the truth and columns the calls. A cell is shaded by its share of the row."""
    side = max(3.8, 1.2 + 0.5 * len(labels))
    with canvas(title, side + 0.2, side) as (figure, axes):
        _draw_matrix(axes, np.asarray(counts), labels)
    return figure


def confusion_matrices(matrices: Mapping[str, tuple[ArrayLike, Sequence[str]]]) -> Figure:
    """A panel for each rater's (counts, labels), three abreast."""
    side = max(2.6, 1.1 + 0.48 * max(len(labels) for _, labels in matrices.values()))
    columns, rows = min(len(matrices), 3), -(-len(matrices) // 3)
    with sheet(columns * (side + 0.2), rows * side) as figure:
        for number, (name, (counts, labels)) in enumerate(matrices.items(), 1):
            axes = figure.add_subplot(rows, columns, number, title=textwrap.fill(name, 24))
            _draw_matrix(axes, np.asarray(counts), labels)
    return figure


def _draw_matrix(axes: Axes, counts: np.ndarray, labels: Sequence[str]) -> None:
    shares = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    places, names = np.arange(len(labels)), [textwrap.fill(label, 14) for label in labels]
    axes.pcolormesh(
        places, places, shares, shading="nearest", cmap="Blues", vmin=0, vmax=1, edgecolor="white"
    )
    for (row, column), count in np.ndenumerate(counts):
        ink = "white" if shares[row, column] > 0.55 else "black"
        axes.text(column, row, f"{count:,}", ha="center", va="center", color=ink, in_layout=False)
    crowded = max(map(len, labels)) > (10 if len(labels) == 2 else 6)
    axes.set_xticks(places, names, rotation=40 if crowded else 0, ha="right" if crowded else "center")
    axes.set_yticks(places, names)
    axes.set(xlabel="Call", ylabel="Truth", ylim=(len(labels) - 0.5, -0.5))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def forest(rows: Mapping[str, Mapping[str, Mapping[str, Estimate]]], title: str = "") -> Figure:
    """Intervals by subgroup, then rater, then measure. The first subgroup names every rater and measure."""
    raters = next(iter(rows.values()))
    shown = [key for key in _FOREST if any(key in measures for measures in raters.values())]
    height = 0.9 + len(rows) * (0.2 + 0.1 * len(raters))
    with sheet(1.8 + 2.2 * len(shown), height) as figure:
        figure.suptitle(title)
        panels = figure.subplots(1, len(shown), sharey=True, squeeze=False)[0]
        entries: dict[str, Artist] = {}
        for axes, key in zip(panels, shown, strict=True):
            axes.set(xlim=(-0.02, 1.02), xlabel=_FOREST[key], ylim=(len(rows) - 0.5, -0.5))
            axes.hlines(np.arange(len(rows) - 1) + 0.5, -1, 2, color=GREY, linewidth=0.3)
            for number, name in enumerate(raters):
                if key in raters[name]:
                    value, low, high = np.transpose([found[name][key] for found in rows.values()])
                    y = np.arange(len(rows)) + (number + 1) / (len(raters) + 1) - 0.5
                    axes.hlines(y, low, high, color=colour(number), linewidth=1.2)
                    (entries[name],) = axes.plot(value, y, marker(number), color=colour(number), markersize=4)
        panels[0].set_yticks(range(len(rows)), [textwrap.fill(label, 24) for label in rows])
        legend(figure, [(mark, name) for name, mark in entries.items()])
    return figure


def flow(stages: Sequence[Sequence[str]], left_out: Sequence[str]) -> Figure:
    """Boxes of text from top to bottom, with those left out beside the first arrow."""
    texts = ["\n".join(textwrap.fill(line, 60) for line in lines) for lines in (*stages, left_out)]
    *heights, aside = (0.17 * (text.count("\n") + 1) + 0.16 for text in texts)
    gaps = [aside + 0.3] + [0.4] * (len(stages) - 2) + [0.1]
    total = 0.1 + sum(heights) + sum(gaps)
    box = {"boxstyle": "square,pad=0.6", "facecolor": "white", "edgecolor": GREY}
    arrow = {"arrowstyle": "-|>", "color": GREY, "shrinkA": 0}
    with sheet(5.0, total) as figure:
        axes = figure.add_axes((0, 0, 1, 1))
        axes.set(xlim=(0, 5), ylim=(total, 0))
        axes.set_axis_off()
        figure.set_layout_engine("none")
        top = 0.1
        for number, (text, height, gap) in enumerate(zip(texts, heights, gaps, strict=False)):
            middle = top + height / 2
            axes.text(2.3, middle, text, ha="center", va="center", linespacing=1.35, bbox=box, zorder=4)
            top += height + gap
            if number < len(stages) - 1:
                axes.annotate("", (2.3, top), (2.3, middle), arrowprops=arrow)
        middle = 0.1 + heights[0] + gaps[0] / 2
        axes.annotate("", (2.92, middle), (2.3, middle), arrowprops=arrow)
        axes.text(3.0, middle, texts[-1], va="center", linespacing=1.35, bbox=box)
    return figure
