"""Read a photograph as it displays: upright, 8-bit sRGB, and white where it is transparent."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from gynlens.errors import UnreadableError
from gynlens.images.deep import MAX_PIXELS, SLIDE, Depth, OtherKindError, Source, open_png16, open_tiff

SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".webp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".dcm"}
)
SCANNED = frozenset({".svs", ".ndpi", ".mrxs", ".scn", ".bif", ".svslide", ".vms", ".czi"})

_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "WEBP", "AVIF", "TIFF")
_TOO_LARGE = f"the limit for a photograph is {MAX_PIXELS // 10**6} megapixels. Save a smaller copy."
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow warns below MAX_PIXELS, at sizes that phones produce.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def read_photograph(path: Path, at_least: int | None = None, depth: Depth | None = None) -> np.ndarray:
    """Height x width x 3 bytes. A JPEG may come back reduced, with neither side under `at_least`."""
    with _opened(path, at_least, depth) as source:
        image = displayed(source)
    del source  # Frees the pixels as stored before the last copy is made.
    return np.array(image)


def displayed(source: Source) -> Image.Image:
    return upright(_in_srgb(source.decode()), source.orientation)


def upright(image: Image.Image, orientation: int) -> Image.Image:
    return image.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else image


def photograph_size(path: Path) -> tuple[int, int]:
    """Width and height as displayed, from the header."""
    with _opened(path) as source:
        width, height = source.size
        return (height, width) if source.orientation in (5, 6, 7, 8) else (width, height)


@contextmanager
def _opened(path: Path, at_least: int | None = None, depth: Depth | None = None) -> Iterator[Source]:
    """Open a file within the limits."""
    path = Path(path)
    with explained():
        reject_other_kinds(path)
    with explained(), path.open("rb") as file:
        source = _source(file, at_least, depth or Depth())
        width, height = source.size
        if width * height > MAX_PIXELS:
            raise UnreadableError(f"The image is {width} x {height} pixels; {_TOO_LARGE}")
        yield source


@contextmanager
def explained() -> Iterator[None]:
    """Word whatever goes wrong with a file for the user."""
    try:
        yield
    except (UnreadableError, MemoryError, ImportError):
        raise
    except Exception as error:  # Decoders meet damage with every kind of exception.
        raise UnreadableError(_explain(error)) from error


def reject_other_kinds(path: Path) -> None:
    if path.suffix.lower() == ".kfb":
        raise UnreadableError("KFB is a closed slide format. Convert it to SVS with the scanner's software.")
    if path.suffix.lower() in SCANNED:
        raise OtherKindError(SLIDE)
    if path.is_dir():
        raise OtherKindError("This is a folder. Name one photograph.")


def _explain(error: Exception) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "The file does not exist. Check its name and folder."
    if isinstance(error, OSError) and error.filename:
        return f"The file cannot be opened ({error.strerror}). Check its name and permissions."
    if isinstance(error, Image.DecompressionBombError):
        return f"The image is too large; {_TOO_LARGE}"
    if isinstance(error, UnidentifiedImageError):
        return "The file is not an image, or its header is damaged. Export it again as JPEG, PNG or TIFF."
    cause = " ".join(str(error).split())
    return f"The image is truncated or damaged ({cause}). Copy or export it again."


def _source(file: io.BufferedReader, at_least: int | None, depth: Depth) -> Source:
    """Choose the decoder by content, since phones and exports often give the wrong suffix."""
    head = file.read(132)
    file.seek(0)
    if not head:
        raise UnreadableError("The file is empty (0 bytes). Copy or export it again.")
    if head[128:] == b"DICM":
        return _open_dicom(file, depth)
    if head[:2] in (b"II", b"MM") and (deep := open_tiff(file, depth)):
        return deep
    image = Image.open(file, formats=_formats(head))
    # Pillow turns a TIFF itself, and its PNG class would decode every pixel to look for EXIF.
    exif = {} if image.format == "TIFF" else Image.Image.getexif(image)
    orientation = exif.get(ExifTags.Base.Orientation, 1)
    if image.format == "PNG" and head[24] == 16:
        return open_png16(file, image.size, orientation, depth)

    def decode() -> Image.Image:
        if at_least:
            image.draft(None, (at_least, at_least))
        image.load()
        return image

    return Source(image.size, orientation, decode)


def _open_dicom(file: io.BufferedReader, depth: Depth) -> Source:
    from gynlens.images.dicom import Dicom

    if (dicom := Dicom(file)).frames > 1:
        raise OtherKindError(
            f"This DICOM file holds {dicom.frames} frames, not one photograph. Export one frame."
        )
    return dicom.frame(0, depth)


def _formats(head: bytes) -> tuple[str, ...]:
    if head[4:8] != b"ftyp" or head[8:11] == b"avi":
        return _FORMATS
    import pi_heif

    pi_heif.register_heif_opener()
    return ("HEIF", "AVIF")


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.has_transparency_data:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    if profile and (transform := _to_srgb(profile, image.mode)):
        return transform.point(image)
    return image if image.mode == "RGB" else image.convert("RGB")


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> Image.ImagePointHandler | None:
    """The conversion from an embedded colour profile. Like a viewer, this ignores an unusable one."""
    from PIL import ImageCms

    try:
        if mode not in ("RGB", "CMYK") or "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile)):
            return None
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(io.BytesIO(profile), srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    except ImageCms.PyCMSError:
        return None
