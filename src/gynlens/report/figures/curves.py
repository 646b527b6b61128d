"""Curves over a rater's scores."""

from collections.abc import Mapping

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from gynlens.report.figures.canvas import GREY, canvas, colour, dash, legend, marker
from gynlens.stats.calibration import reliability
from gynlens.stats.threshold import operating_points

Curves = Mapping[str, tuple[ArrayLike, ArrayLike]]


def roc(curves: Curves, points: Mapping[str, tuple[float, float]] | None = None, title: str = "") -> Figure:
    """A curve for each (truth, score), and a mark for each (sensitivity, specificity)."""
    points = points or {}
    with canvas(title) as (figure, axes):
        _unit_square(axes, "1 - specificity", "Sensitivity")
        entries: list[tuple[Artist, str]] = []
        for number, name in enumerate({**curves, **points}):
            if name in curves:
                _, hits, alarms = operating_points(*curves[name])
                if hits.any() and alarms.any():
                    x, y = np.append(alarms / alarms[0], 0), np.append(hits / hits[0], 0)
                    (line,) = axes.plot(x, y, color=colour(number), linestyle=dash(number))
                    entries.append((line, f"{name} (AUC {-np.trapezoid(y, x):.3f})"))
            if name in points and np.isfinite(points[name]).all():
                sensitivity, specificity = points[name]
                (mark,) = axes.plot(
                    1 - specificity, sensitivity, marker(number), color=colour(number), zorder=3
                )
                entries.append((mark, f"{name} at its threshold" if name in curves else name))
        legend(figure, entries)
    return figure


def calibration(curves: Curves, title: str = "") -> Figure:
    """The share of positives against the stated probability, for each (truth, probability)."""
    with canvas(title) as (figure, axes):
        _unit_square(axes, "Stated probability", "Share that is positive")
        entries: list[tuple[Artist, str]] = []
        for number, (name, (truth, probability)) in enumerate(curves.items()):
            if np.size(truth):
                stated, observed, _ = reliability(np.asarray(truth, bool), np.asarray(probability, float))
                (line,) = axes.plot(
                    stated, observed, marker=marker(number), color=colour(number), markersize=5
                )
                entries.append((line, name))
        legend(figure, entries)
    return figure


def _unit_square(axes: Axes, x: str, y: str) -> None:
    axes.plot([0, 1], [0, 1], ":", color=GREY, linewidth=1)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), xlabel=x, ylabel=y)
