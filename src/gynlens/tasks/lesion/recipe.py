"""The settings of the `lesion` job."""

from typing import Literal

from pydantic import Field

from gynlens.recipe import Augment, Deciding, Encoder, Recipe, Section, Training


class Network(Encoder):
    kind: Literal["outliner", "pair-unet", "dense-unet"] = "outliner"
    encoder: str = Field(default="", description="A timm model's name; dense-unet has none")
    frozen: int = Field(default=0, ge=0, description="This many of the first stages or blocks do not learn")
    width: int = Field(default=32, ge=2, description="For dense-unet, as is the next: its first block's")
    dropout: float = Field(default=0.2, ge=0, lt=1)


class Image(Section):
    size: int = Field(ge=64, le=1024, multiple_of=32, description="The width that the network sees")
    aspect: float = Field(default=1.0, ge=0.5, le=2, description="Its height over its width")
    crop: bool = Field(default=False, description="Show the network only the box round the cervix")
    clean: bool = Field(
        default=False, description="Fill glare, match the pair's exposure, and drop finds off the cervix"
    )
    before: Literal["never", "optional", "required"] = "never"

    @property
    def shape(self) -> tuple[int, int]:
        """Width and height."""
        return self.size, 32 * round(self.size * self.aspect / 32)


class JobRecipe(Recipe):
    grades: bool = Field(default=True, description="Give a grade too, where the cohort has labels")
    loss: Literal["dice", "mixed"] = Field(default="mixed", description="mixed adds cross-entropy")
    network: Network
    image: Image
    training: Training
    augment: Augment = Augment()
    presence: Deciding = Field(default=Deciding(), description="How to decide that there is a lesion")

    @property
    def by_area(self) -> bool:
        """Whether the diagnosis goes by the masks' areas, as in the papers."""
        return self.network.kind != "outliner"
