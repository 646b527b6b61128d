"""How many objects change when the tile grid moves over a mosaic of real fields."""

import numpy as np
import shapely
from common import arguments
from PIL import Image

from gynlens.catalog import find_model
from gynlens.images.slide import open_slide
from gynlens.runtime.model import open_model
from gynlens.tasks.cytology.detection import match
from gynlens.tasks.cytology.screen import JobScreener

args = arguments(__doc__, model="cervical-cells")
fields = sorted((args.data / "cytology/images").glob("*.jpg"))[::7][:24]
screener = JobScreener(open_model(find_model(args.model)), 0.25)


def examine(shift):
    """Moving the picture on its glass moves the grid over the picture."""
    mosaic = Image.new("RGB", (6 * 1280 + 2048, 4 * 960 + 2048), (243, 243, 243))
    for number, field in enumerate(fields):
        mosaic.paste(Image.open(field), (512 + number % 6 * 1280 + shift, 512 + number // 6 * 960 + shift))
    mosaic.save(args.work / "mosaic.bmp")
    with open_slide(args.work / "mosaic.bmp", 0.25) as slide:
        found = screener.examine(slide)
    shapes = [shapely.transform(item.shape, lambda points: points - shift) for item in found.search.objects]
    plain = np.array([item.certainty >= 0.5 for item in found.search.objects])
    return shapes, np.array([row["call"] for row in found.judged]), plain


shapes, calls, plain = examine(0)
for shift in (768, 500, 37):
    moved, moved_calls, _ = examine(shift)
    taken = match(shapes, moved, 12)
    both = taken >= 0
    lost, gained, recalled = (
        (~both).sum(),
        len(moved) - both.sum(),
        (calls[both] != moved_calls[taken[both]]).sum(),
    )
    print(
        f"by {shift} px: of {len(shapes)}, {lost} lost, {gained} gained, {recalled} called otherwise: ",
        end="",
    )
    print(f"{(lost + gained + recalled) / len(shapes):.1%}")
    print(f"  of {plain.sum()} finds that are plainly cells, {(plain & ~both).sum()} lost")
