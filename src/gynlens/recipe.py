"""The settings that the recipes of every job share. Each job's own recipe adds to `Recipe`."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator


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
    optimizer: Literal["adamw", "adam", "sgd"] = "adamw"
    learning_rate: float = Field(gt=0)
    head_learning_rate: float | None = Field(
        default=None, gt=0, description="For new layers; default: the same"
    )
    weight_decay: float = Field(
        default=0.0, ge=0, description="With adam, an L2 penalty on a batch's summed loss"
    )
    schedule: Literal["cosine", "anneal", "constant"] = Field(
        default="cosine", description="anneal is cosine without its warm-up"
    )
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
    upside_down: bool = False
    zoom: float = Field(default=0.0, ge=0, lt=1)
    scale: float = Field(default=0.0, ge=0, lt=1, description="Enlarge by 1 - this to 1 + this")
    shift: float = Field(default=0.0, ge=0, lt=1, description="Share of the image's side")
    colour: float = Field(
        default=0.0, ge=0, le=1, description="Strength of colour, exposure and contrast changes"
    )
    light: float = Field(default=0.0, ge=0, lt=1, description="Brighten or darken by up to this share")
    gamma: float = Field(default=0.0, ge=0, description="Raise to a power whose log is within this")
    noise: float = Field(default=0.0, ge=0, description="The largest deviation of added noise, of 1")
    stain: float = Field(default=0.0, ge=0, le=1, description="Share of examples restained with random dyes")
    grey: float = Field(default=0.0, ge=0, le=1, description="Share of examples turned grey")


class Deciding(Section):
    sensitivity: float | None = Field(
        default=None, gt=0, le=1, description="Aim for this; default: Youden's index"
    )
    specificity: float | None = Field(default=None, gt=0, le=1, description="Or aim for this")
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
    folds: int | Literal["loo"] = Field(default=5, description='"loo" leaves one patient out at a time')
    covariates: tuple[str, ...] = Field(
        default=(), exclude_if=lambda names: not names, description="Columns to join to the image score"
    )
    decision: Deciding = Deciding()
    export: Export = Export()

    @field_validator("folds", mode="before")
    @classmethod
    def _count_or_loo(cls, value: Any) -> int | str:
        text = str(value).strip().lower()
        if text != "loo" and not (text.isdecimal() and int(text) >= 1):
            raise ValueError(f"it is {value!r}, and must be 1 or more, or loo")
        return text if text == "loo" else int(text)

    @field_validator("covariates", mode="before")
    @classmethod
    def _column_names(cls, value: Any) -> tuple[str, ...]:
        names = value if isinstance(value, list | tuple) else str(value).split(",")
        return tuple(dict.fromkeys(filter(None, (str(name).strip().lower() for name in names))))

    @model_validator(mode="after")
    def _job_takes_covariates(self) -> Self:
        if self.covariates and self.job not in ("grade", "lesion"):
            raise ValueError(f"covariates are for the grade and lesion jobs, and this job is {self.job}")
        return self
