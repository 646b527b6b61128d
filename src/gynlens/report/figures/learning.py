"""How accuracy grows with the cohort."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from gynlens.report.figures.canvas import GREY, canvas, colour, legend, marker
from gynlens.stats.estimate import Estimate


def learning_curve(lines: Mapping[str, Sequence[tuple[float, Estimate]]]) -> Figure:
    """Each recipe's AUC, with its interval, against the number of patients that it learnt from."""
    with canvas("Learning curve") as (figure, axes):
        entries: list[tuple[Artist, str]] = []
        for number, (name, points) in enumerate(lines.items()):
            patients, value, low, high = np.array([(count, *auc) for count, auc in points]).T
            axes.fill_between(patients, low, high, color=colour(number), alpha=0.12, linewidth=0)
            entries.append((axes.plot(patients, value, marker=marker(number), color=colour(number))[0], name))
        axes.axhline(0.5, linestyle=":", color=GREY, linewidth=1)
        axes.set(xlabel="Patients trained on", ylabel="AUC", xlim=(0, None), ylim=(None, 1.01))
        legend(figure, entries)
    return figure
