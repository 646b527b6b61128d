"""What a cytology model looks for, and at which scales. Fitted to the cohort and stored with the model."""

from typing import Literal

from pydantic import BaseModel

from gynlens.runtime.decision import Decision


class Layout(BaseModel):
    # Centres of nuclei, outlines, whole tiles, or else no finding: each image is one object.
    kind: Literal["cells", "clumps", "tiles", "images"]
    mpp: float  # Of the training images.
    finder_mpp: float
    classifier_mpp: float
    least_area: float = 0.0  # Of a clump, in square micrometres.
    toned: bool = False  # Whether the networks see pixels with the stain taken out.


class Rule(BaseModel):
    """Calls a slide from its objects."""

    decision: Decision
    whole: bool  # Whether it was fitted on whole slides or on fields. It calls only its own kind.
