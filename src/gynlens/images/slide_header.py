"""What a slide's header says of its pixel size and focal planes."""

from collections.abc import Mapping

from tifffile import RESUNIT, TiffFile

from gynlens.errors import RefusedError

MPP_RANGE = (0.05, 4.0)  # From a 100x objective to a 2.5x one.

_GIVE_MPP = "Give the micrometres per pixel with --mpp, or in the table's `mpp` column."
_MICROMETRES: dict[int, float] = {
    RESUNIT.INCH: 25400,
    RESUNIT.CENTIMETER: 10000,
    RESUNIT.MILLIMETER: 1000,
    RESUNIT.MICROMETER: 1,
}


def pixel_size(given: float | None, across: float = 0, down: float = 0) -> float:
    """`across` and `down` are what the file states."""
    if given is None and not (across and down):
        raise RefusedError(f"The file does not state its pixel size. {_GIVE_MPP}")
    mpp, (low, high) = across if given is None else given, MPP_RANGE
    if not low <= mpp <= high:
        whose = "that the file states" if given is None else "given"
        raise RefusedError(f"The pixel size {whose}, {mpp:.4g} um, is not {low:g} to {high:g}. {_GIVE_MPP}")
    if given is None and abs(down / across - 1) > 0.02:
        raise RefusedError(
            f"The pixels are {across:.4g} x {down:.4g} um, not square. Export the slide with square "
            "pixels or, if the file is mistaken, give their size with --mpp or the table's `mpp` column."
        )
    return float(mpp)


def tiff_mpp(tiff: TiffFile) -> list[float]:
    """Across and down, from the resolution tags; 0 where they name no length."""
    page = tiff.pages.first
    unit = _MICROMETRES.get(page.resolutionunit, 0)
    pairs = (page.tags.valueof(tag, (0, 0)) for tag in ("XResolution", "YResolution"))
    return [unit * length / pixels if pixels else 0 for pixels, length in pairs]


def focus_note(properties: Mapping[str, str], tiff: TiffFile | None) -> str:
    """Which focal plane is read, where there are several. `properties` are OpenSlide's."""
    planes, which = 1, "the first"
    if tiff:
        planes = sum(page.shape == tiff.pages.first.shape for page in tiff.pages)
    if properties.get("openslide.vendor") == "hamamatsu":
        planes, which = int(properties.get("hamamatsu.NoLayers", planes)), "the one at offset 0"
    for key, value in properties.items():
        if key.startswith("mirax.HIERARCHICAL.") and value == "Microscope focus level":
            planes = int(properties.get(key.replace("_NAME", "_COUNT"), 1))
            which = f"the first, {properties.get(key.replace('_NAME', '_VAL_0'), 'unnamed')},"
    return f"The file holds {planes} focal planes or pages; {which} was used." if planes > 1 else ""
