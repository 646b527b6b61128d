"""Slides that are stored as several files."""

from collections.abc import Sequence
from pathlib import Path

_WHOLE_SLIDE = "1.2.840.10008.5.1.4.1.1.77.1.6"


def one_per_slide(paths: Sequence[Path]) -> list[Path]:
    """In order, without an MRXS's data folder, and with only the finest instance of a DICOM slide."""
    whole = [path for path in paths if not _in_data_folder(path)]
    instances = {path: found for path in whole if (found := _instance(path))}
    finest = sorted(instances, key=lambda path: instances[path][1])
    kept = {(path.parent, instances[path][0]): path for path in finest}
    return [path for path in whole if path not in instances or kept[path.parent, instances[path][0]] == path]


def _in_data_folder(path: Path) -> bool:
    return Path(f"{path.parent}.mrxs").is_file() and (path.parent / "Slidedat.ini").is_file()


def _instance(path: Path) -> tuple[str, int] | None:
    """The series of a DICOM slide's file, and its width, which is 0 for a label or an overview."""
    if path.suffix.lower() != ".dcm":
        return None
    from gynlens.images.dicom import read_header

    try:
        with path.open("rb") as file:
            header = read_header(file)
        if header.SOPClassUID != _WHOLE_SLIDE:
            return None
        return header.SeriesInstanceUID, header.TotalPixelMatrixColumns if "VOLUME" in header.ImageType else 0
    except Exception:  # A damaged file stays in the list, and fails with its cause when it is opened.
        return None
