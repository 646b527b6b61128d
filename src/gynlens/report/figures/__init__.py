"""Figures fit for a journal. Each function returns a Matplotlib figure, for `embed` or `save`."""

from gynlens.report.figures.canvas import embed, save
from gynlens.report.figures.curves import accuracy_by_photographs, calibration, decision_curve, roc
from gynlens.report.figures.diagrams import confusion_matrices, confusion_matrix, flow, forest

__all__ = [
    "accuracy_by_photographs",
    "calibration",
    "confusion_matrices",
    "confusion_matrix",
    "decision_curve",
    "embed",
    "flow",
    "forest",
    "roc",
    "save",
]
