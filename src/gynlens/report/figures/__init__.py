"""Figures fit for a journal. Each function returns a Matplotlib figure, for `embed` or `save`."""

from gynlens.report.figures.canvas import embed, save
from gynlens.report.figures.curves import calibration, roc
from gynlens.report.figures.diagrams import confusion_matrix

__all__ = ["calibration", "confusion_matrix", "embed", "roc", "save"]
