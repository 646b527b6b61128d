"""The second stage: classify each object, and sum a slide's objects up."""

from collections.abc import Sequence

import numpy as np

from gynlens.images.slide import Slide
from gynlens.parallel import threaded
from gynlens.runtime.decision import Decision
from gynlens.runtime.engine import Runnable
from gynlens.tasks.cytology.finding import Found
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.pixels import crop
from gynlens.tasks.cytology.recipe import Classifier

_BATCH_PIXELS = 4 * 128 * 128  # Larger batches leave the processor's cache, and run slower.
_SURE = 0.6  # The finder's peak on a plain, marked cell.


def batch_shape(settings: Classifier) -> tuple[int, int, int, int]:
    return max(1, _BATCH_PIXELS // settings.size**2), settings.size, settings.size, 3


def classify(
    slide: Slide, objects: Sequence[Found], network: Runnable, settings: Classifier, layout: Layout
) -> np.ndarray:
    """Each object's logits. One batch is read while another is classified."""
    shape = batch_shape(settings)

    def run(first: int) -> np.ndarray:
        part, crops = objects[first : first + shape[0]], np.zeros(shape, np.uint8)
        crops[: len(part)] = [crop(slide, item.shape, settings, layout) for item in part]
        return network(crops)["logits"][: len(part)]

    return np.concatenate(list(threaded(run, range(0, len(objects), shape[0]))))


def object_probabilities(objects: Sequence[Found], logits: np.ndarray, decision: Decision) -> np.ndarray:
    """The classifier knows only marked objects. Doubt that a find is one at all goes to the mildest class."""
    belief = np.minimum(np.array([item.certainty for item in objects]) / _SURE, 1) ** 0.5
    probabilities = decision.probabilities(logits) * belief[:, None]
    probabilities[:, 0] += 1 - belief
    return probabilities


def slide_logits(probabilities: np.ndarray, is_positive: np.ndarray) -> np.ndarray:
    """For each class, the log of a soft share of the objects: those surely on its side of the line.

    A count or a maximum would grow with the slide, until every large one was positive. A share does not.
    """
    sides = probabilities @ (is_positive[:, None] == is_positive)
    return np.log((probabilities * sides**3).mean(axis=0) + 1e-4)
