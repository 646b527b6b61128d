"""The settings that the recipes of every job share. Each job's own recipe adds to `Recipe`."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Encoder(Section):
    encoder: str = Field(description="A timm model's name")
    pretrained: bool = True
    weights: str = Field(
        default="", description="A local file of pretrained weights, used in place of a download"
    )
    depth: int = Field(
        default=0, ge=0, description="Keep this many stages or transformer blocks; 0 keeps all"
    )


class Training(Section):
    epochs: int = Field(ge=1)
    max_examples: int = Field(
        default=0, ge=0, description="Shorten training to about this many examples; 0: never"
    )
    copies: int = Field(default=1, ge=1, description="Augmented copies of the training set in one epoch")
    batch_size: int = Field(default=32, ge=2)
    optimizer: Literal["adamw", "adam"] = "adamw"
    learning_rate: float = Field(gt=0)
    head_learning_rate: float | None = Field(
        default=None, gt=0, description="For new layers; default: the same"
    )
    weight_decay: float = Field(
        default=0.0, ge=0, description="With adam, an L2 penalty on a batch's summed loss"
    )
    schedule: Literal["cosine", "constant"] = "cosine"
    clip_gradient: float = Field(default=0.0, ge=0, description="The largest gradient norm; 0 does not clip")
    label_smoothing: float = Field(default=0.0, ge=0, lt=1)
    mixup: float = Field(
        default=0.0, ge=0, description="Blend pairs of examples, by shares from Beta(this, this)"
    )
    balance: bool = Field(default=True, description="Draw each class equally often")


class Augment(Section):
    rotate: float = Field(default=0.0, ge=0, le=180, description="Degrees either way")
    quarter_turns: bool = False
    flip: bool = False
    zoom: float = Field(default=0.0, ge=0, lt=1)
    shift: float = Field(default=0.0, ge=0, lt=1, description="Share of the image's side")
    colour: float = Field(
        default=0.0, ge=0, le=1, description="Strength of colour, exposure and contrast changes"
    )
    stain: float = Field(default=0.0, ge=0, le=1, description="Share of examples restained with random dyes")
    grey: float = Field(default=0.0, ge=0, le=1, description="Share of examples turned grey")


class Deciding(Section):
    sensitivity: float | None = Field(
        default=None, gt=0, le=1, description="Aim for this; default: Youden's index"
    )
    combine: Literal["mean", "max"] = Field(
        default="mean", description="How a patient's images become one score"
    )
    uncertain_odds: float = Field(default=1.5, ge=1, description="Odds within this factor of the threshold's")


class Export(Section):
    precision: Literal["int8", "bf16", "fp32"] = Field(
        default="int8", description="The fastest precision to try"
    )


class Recipe(Section):
    job: str
    description: str = ""
    synthetic: bool = Field(
        default=False, description="The cohort is of phantoms, which every report then says"
    )
    folds: int = Field(default=5, ge=1)
    decision: Deciding = Deciding()
    export: Export = Export()
