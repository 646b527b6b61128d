"""The settings of the `oct` job."""

from typing import Self

from pydantic import Field, model_validator

from gynlens.recipe import Augment, Encoder, Recipe, Section, Training


class Network(Encoder):
    pyramid: bool = Field(default=True, description="A branch at each of four scales, and not only the last")
    texture: bool = Field(default=True, description="Encode textons, in place of taking the mean")
    deep_supervision: bool = Field(default=True, description="Give each branch a loss of its own")
    shared: bool = Field(default=False, description="Run once for a frame. This can learn from volumes too")

    @model_validator(mode="after")
    def _shares_only_means(self) -> Self:
        if self.shared and self.texture:
            raise ValueError("shared needs texture = false")
        return self


class Image(Section):
    size: int = Field(ge=32, le=1024, description="The side of the square that the network sees of a patch")
    window: int = Field(default=0, ge=0, description="A patch's side in a frame's pixels; 0: from the cohort")


class Vote(Section):
    threshold: float = Field(default=0.8, gt=0, lt=1, description="Of risk, for each patch of a cross")
    calibrate: bool = Field(default=True, description="Vote on calibrated risks, not the network's own")


class JobRecipe(Recipe):
    network: Network
    image: Image
    training: Training
    augment: Augment = Augment()
    vote: Vote = Vote()
