"""Choose what to look for, and the coarsest scales that serve, from a cohort's marks."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.reading import Mark
from gynlens.tasks.cytology.recipe import JobRecipe, Scale

_CELL_FINDER_MPP = 1.0  # A nucleus is about 8 pixels across.
_CELL_WINDOW = 32.0  # Micrometres of a cell's crop.
_SMALL_CLUMP_PIXELS = 16


def shape_of(mark: Mark, recipe: JobRecipe) -> shapely.Geometry:
    """What the finder should find for a mark: itself, or the disc round a point."""
    if isinstance(mark.shape, shapely.Point) and recipe.finder.disc:
        return mark.shape.buffer(recipe.finder.disc / mark.source.mpp)
    return mark.shape


def choose_layout(objects: Sequence[Mark], recipe: JobRecipe) -> Layout:
    native = float(np.median([mark.source.mpp for mark in objects]))
    shapes = [shape_of(mark, recipe) for mark in objects]
    mpps = np.array([mark.source.mpp for mark in objects])
    bounds, areas = shapely.bounds(shapes), shapely.area(shapes) * mpps**2
    size = recipe.classifier.size

    def settle(setting: Scale, automatic: float) -> float:
        chosen = {"native": native, "auto": max(native, automatic)}
        return chosen[setting] if isinstance(setting, str) else setting

    if areas.any():
        small = float(np.quantile(areas, 0.05))
        # A power of two times the native size falls on a pyramid level.
        finder = settle(
            recipe.finder.mpp, native * 2 ** np.floor(np.log2(small**0.5 / _SMALL_CLUMP_PIXELS / native))
        )
        window = float(np.quantile((bounds[:, 2:] - bounds[:, :2]).max(axis=1) * mpps, 0.75))
    else:
        small, finder, window = 0.0, settle(recipe.finder.mpp, _CELL_FINDER_MPP), _CELL_WINDOW
    scales: dict[str, Any] = {
        "mpp": native,
        "finder_mpp": finder,
        "classifier_mpp": settle(recipe.classifier.mpp, window / size),
    }
    if not objects[0].columns.get("x"):
        return Layout(kind="images", **scales)
    if recipe.finder.network == "none":
        scales["classifier_mpp"] = finder * recipe.finder.tile / size
        return Layout(kind="tiles", **scales)
    return Layout(
        kind="clumps" if small else "cells", least_area=small / 3, toned=recipe.tone and not small, **scales
    )
