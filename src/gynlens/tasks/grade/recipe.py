"""The settings of the `grade` job."""

from typing import Literal, Self

from pydantic import Field, model_validator

from gynlens.recipe import Augment, Encoder, Recipe, Section, Training

SMALL_CNN = "small-cnn"


class Network(Encoder):
    wide_stem: bool = Field(
        default=False, description="Give a ResNet a first convolution of kernel 4, stride 2"
    )

    @model_validator(mode="after")
    def _fits_the_encoder(self) -> Self:
        if self.wide_stem and not self.encoder.startswith("resnet"):
            raise ValueError(f"wide_stem needs a ResNet, and the encoder is {self.encoder}")
        return self


class Image(Section):
    size: int = Field(ge=32, le=1024, description="The side of the square that the network sees")
    min_size: int = Field(default=0, ge=0, description="For a cohort of small images, size may fall to this")
    turn_small: bool = Field(
        default=False, description="Where size fell, average over the four quarter turns"
    )
    fit: Literal["squash", "crop"] = Field(default="squash", description="Keep it all, or the central square")


class JobRecipe(Recipe):
    network: Network
    image: Image
    training: Training
    augment: Augment = Augment()
