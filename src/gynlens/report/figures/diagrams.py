"""Figures of counts and of intervals."""

import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from gynlens.report.figures.canvas import canvas


def confusion_matrix(counts: ArrayLike, labels: Sequence[str], title: str = "") -> Figure:
    """Rows are the truth and columns the calls. A cell is shaded by its share of the row."""
    counts = np.asarray(counts)
    shares = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    names = [textwrap.fill(label, 16) for label in labels]
    side = max(3.8, 1.2 + 0.5 * len(labels))
    with canvas(title, side + 0.2, side) as (figure, axes):
        places = np.arange(len(labels))
        axes.pcolormesh(places, places, shares, cmap="Blues", vmin=0, vmax=1, edgecolor="white")
        for (row, column), count in np.ndenumerate(counts):
            ink = "white" if shares[row, column] > 0.55 else "black"
            axes.text(column, row, f"{count:,}", ha="center", va="center", color=ink)
        crowded = max(map(len, labels)) * len(labels) > 32 and len(labels) > 2
        axes.set_xticks(places, names, rotation=40 if crowded else 0, ha="right" if crowded else "center")
        axes.set_yticks(places, names)
        axes.set(xlabel="Call", ylabel="Truth", ylim=(len(labels) - 0.5, -0.5))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
    return figure
