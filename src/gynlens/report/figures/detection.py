"""What finding more positive objects costs in false alarms."""

from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure

from gynlens.report.figures.canvas import canvas, colour, legend


def detection_curve(detection: Mapping[str, Any]) -> Figure:
    with canvas(f"Positive {detection['kind']} found and called positive") as (figure, axes):
        curve = detection["curve"]
        (line,) = axes.step(curve["false_alarms"], curve["sensitivity"], where="post", color=colour(0))
        (mark,) = axes.plot(detection["false_alarms"], detection["caught"].value, "o", color=colour(1))
        axes.set(xlabel="False alarms an image", ylabel="Sensitivity", ylim=(0, 1.02))
        axes.set_xlim(-0.1, max(8, 1.5 * detection["false_alarms"]))
        legend(figure, [(line, "At each threshold"), (mark, "At the model's own")])
    return figure
