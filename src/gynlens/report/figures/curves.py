"""Curves over a rater's scores."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from gynlens.report.figures.canvas import GREY, canvas, colour, dash, legend, marker
from gynlens.stats.calibration import reliability
from gynlens.stats.prevalence import net_benefit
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


def decision_curve(truth: np.ndarray, raters: Mapping[str, np.ndarray], title: str = "") -> Figure:
    """The net benefit of acting on each rater's probabilities or calls, beside acting on all and on none."""
    risks = np.linspace(0.01, 0.8, 80)
    with canvas(title) as (figure, axes):
        entries: list[tuple[Artist, str]] = []
        for number, (name, values) in enumerate(raters.items()):
            benefit = net_benefit(truth, values, risks)
            entries.append((axes.plot(risks, benefit, color=colour(number), linestyle=dash(number))[0], name))
        for name, act, style in (("Treat all", 1, "--"), ("Treat none", 0, ":")):
            benefit = net_benefit(truth, np.full(len(truth), act), risks)
            entries.append((axes.plot(risks, benefit, style, color=GREY, linewidth=1)[0], name))
        axes.set(xlabel="Risk at which one would treat", ylabel="Net benefit", xlim=(0, 0.8))
        axes.set_ylim(-0.15 * truth.mean(), 1.05 * truth.mean())
        legend(figure, entries)
    return figure


def accuracy_by_photographs(lines: Mapping[str, Sequence[float]], title: str = "") -> Figure:
    """Each rater's accuracy with 1, 2, ... photographs of a woman."""
    with canvas(title) as (figure, axes):
        entries: list[tuple[Artist, str]] = []
        for number, (name, values) in enumerate(lines.items()):
            (line,) = axes.plot(
                range(1, len(values) + 1), values, marker=marker(number), color=colour(number)
            )
            entries.append((line, name))
        axes.set(
            xlabel="Photographs read", ylabel="Accuracy", xticks=range(1, max(map(len, lines.values())) + 1)
        )
        axes.set_ylim(min(0.5, *map(min, lines.values())) - 0.02, 1.02)
        legend(figure, entries)
    return figure


def _unit_square(axes: Axes, x: str, y: str) -> None:
    axes.plot([0, 1], [0, 1], ":", color=GREY, linewidth=1)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), xlabel=x, ylabel=y)
