"""The settings of the `cytology` job. Lengths are in micrometres unless they say pixels."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from gynlens.recipe import Augment, Encoder, Recipe, Section, Training

Scale = PositiveFloat | Literal["auto", "native"]
Segmenter = Literal["light", "cm-unet", "fcn", "unet", "unet++", "linknet", "deeplabv3", "deeplabv3+", "none"]
STRIDE = 32


class Finder(Encoder):
    network: Segmenter = Field(default="light", description="none is one-stage: whole tiles are classified")
    attention: bool = True
    side_outputs: bool = True
    loss: Literal["dice", "hybrid"] = "dice"
    mpp: Scale = Field(
        default="auto", description="The pixel size that it sees; auto is the coarsest that serves"
    )
    tile: int = Field(ge=64, le=2048, multiple_of=STRIDE, description="Pixels of a tile that are kept")
    halo: int = Field(
        default=0, ge=0, le=512, multiple_of=STRIDE, description="Pixels of context round a tile"
    )
    window: int = Field(ge=64, multiple_of=STRIDE, description="Pixels of a training example")
    tiles: Literal["material", "statistics"] = Field(
        default="material", description="How glass is passed over"
    )
    disc: float = Field(
        default=0.0, ge=0, description="Outline points by discs of this radius; 0 finds centres"
    )
    least_peak: float = Field(
        default=0.15, gt=0, lt=1, description="The weakest centre that counts as a cell"
    )
    reach: float = Field(default=6.0, gt=0, description="On a slide, background is learnt this near a mark")
    training: Training
    augment: Augment = Augment()

    @model_validator(mode="after")
    def _window_fits(self) -> Self:
        if self.window > self.side:
            raise ValueError(f"window is {self.window}; it can be at most tile + 2 x halo, {self.side}")
        return self

    @property
    def side(self) -> int:
        return self.tile + 2 * self.halo


class Classifier(Encoder):
    network: Literal["light", "ecrnet", "svm"] = "light"
    mpp: Scale = "auto"
    size: int = Field(ge=32, le=1024, description="Pixels of a crop")
    masked: bool = Field(default=False, description="Blacken all but the object")
    turned: bool = Field(
        default=False, description="Average over the four quarter turns; for the light network"
    )
    contrastive_weight: float = Field(default=0.5, ge=0, description="For ecrnet, as are the next three")
    temperature: float = Field(default=0.07, gt=0)
    momentum: float = Field(default=0.9, ge=0, lt=1)
    bank: int = Field(default=1024, ge=1)
    training: Training
    augment: Augment = Augment()


class Adequacy(Section):
    cells: int = Field(default=1000, ge=1, description="A whole slide with fewer found is inadequate")
    clumps: int = Field(default=10, ge=1)

    def least(self, kind: str, whole: bool) -> int:
        return 1 if not whole else self.cells if kind == "cells" else self.clumps


class JobRecipe(Recipe):
    mpp: PositiveFloat | None = Field(
        default=None, description="The cohort's pixel size, where the table has none"
    )
    mask_values: Literal["objects", "classes"] = Field(
        default="objects", description="What a mask's numbers are"
    )
    fields_complete: bool = Field(default=True, description="On a single field, every object is marked")
    tone: bool = Field(default=False, description="Take the stain out, where cells are marked by points")
    finder: Finder
    classifier: Classifier
    adequacy: Adequacy = Adequacy()
