"""Inputs just past each limit, or bombs far past it, for test_limits.py and benchmarks/limits.py.

As a script, it writes them to a folder and prints a line of tab-separated fields for each trial.
"""

import io
import struct
import sys
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pydicom
import tifffile
from openpyxl import Workbook
from PIL import Image

PIXELS, FRAMES, BYTES, ROWS = "120 megapixels", "2048 frames", "100 MB", "1,048,576 rows"
OUT = ("-o", "out")
# The input, the words of its refusal, and the command that is given it.
TRIALS = [
    *(
        (name, PIXELS, ("align", name, "small.png", *OUT))
        for name in ("bomb.png", "big.jpg", "big.dcm", "deflated.dcm")
    ),
    ("photograph", PIXELS, ("train", "grade", "photograph.csv", *OUT)),
    ("field", PIXELS, ("screen", "cervical-cells", "bomb.png", "--mpp", "0.5", *OUT)),
    ("slide", "500000 a side", ("screen", "cervical-cells", "long.tif", "--mpp", "0.5", *OUT)),
    ("channels", "channels to a page", ("align", "channels.tif", "small.png", *OUT)),
    *(
        (name, FRAMES, ("train", "oct", f"{name}.csv", *OUT))
        for name in ("pages", "series", "folder", "voxels")
    ),
    ("mask", PIXELS, ("train", "lesion", "mask.csv", *OUT)),
    ("shapes", BYTES, ("train", "lesion", "shapes.csv", *OUT)),
    ("annotation", BYTES, ("check", "annotation.csv")),
    ("points", ROWS, ("align", "small.png", "small.png", "--points", "rows.csv", *OUT)),
    *(
        (name, cause, ("evaluate", name, "--truth", "a", "--reader", "b", *OUT))
        for name, cause in {
            "rows.csv": ROWS,
            "bytes.csv": BYTES,
            "columns.csv": "16,384 columns",
            "cells.csv": "50,000,000 cells",
            "corner.xlsx": "50,000,000 cells",
            "bomb.xlsx": "300 MB",
        }.items()
    ),
]


def write(folder):
    _write_pictures(folder)
    _write_volumes(folder)
    _write_tables(folder)
    images = {"photograph": "bomb.png", "pages": "pages.tif", "series": "series.dcm", "folder": "frames"}
    for name, image in (images | {"voxels": "voxels.dcm"}).items():
        (folder / f"{name}.csv").write_text(f"patient,image,label\na,{image},HSIL\nb,{image},LSIL")
    for name, mask in {"mask": "bomb.png", "shapes": "big.json"}.items():
        (folder / f"{name}.csv").write_text(f"patient,image,mask\na,small.png,{mask}")
    (folder / "annotation.csv").write_text("patient,image,annotation,mpp\na,small.png,big.json,0.5")


def _write_pictures(folder):
    Image.new("RGB", (64, 64)).save(folder / "small.png")
    png, jpeg = (folder / "small.png").read_bytes(), io.BytesIO()
    header = b"IHDR" + struct.pack(">II", 10**5, 10**5) + png[24:29]
    (folder / "bomb.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    Image.new("RGB", (64, 64)).save(jpeg, "jpeg")
    sizes = (b"\x08" + struct.pack(">HH", side, side) for side in (64, 11_000))
    (folder / "big.jpg").write_bytes(jpeg.getvalue().replace(*sizes))
    _write_dicom(folder / "big.dcm", 1, 11_000)
    _write_deflated(folder / "deflated.dcm", 50_000)
    tiles = {"shape": (16, 512_000), "dtype": "u1", "tile": (16, 4096), "compression": "zlib"}
    tifffile.imwrite(folder / "long.tif", (np.zeros((16, 4096), "u1") for _ in range(125)), **tiles)
    planes = {"photometric": "minisblack", "planarconfig": "separate"}
    tifffile.imwrite(folder / "channels.tif", np.zeros((500, 8, 8), "u2"), **planes)


def _write_volumes(folder):
    tifffile.imwrite(folder / "pages.tif", np.zeros((2049, 8, 8), "u1"))
    _write_dicom(folder / "series.dcm", 2049, 8)
    _write_dicom(folder / "voxels.dcm", 101, 2000)
    (folder / "frames").mkdir(exist_ok=True)
    for number in range(2049):
        (folder / f"frames/{number}.png").write_bytes((folder / "small.png").read_bytes())


def _write_dicom(path, frames, side):
    dataset = pydicom.Dataset()
    dataset.SOPClassUID = pydicom.uid.SecondaryCaptureImageStorage
    dataset.set_pixel_data(np.zeros((8, 8), "u1"), "MONOCHROME2", 8)
    dataset.update({"NumberOfFrames": frames, "Rows": side, "Columns": side})
    dataset.save_as(path, enforce_file_format=True)


def _write_deflated(path, side):
    """The pixels are all there, and 2.5 GB once unpacked."""
    _write_dicom(path, 1, side)
    dataset = pydicom.dcmread(path)
    dataset.file_meta.TransferSyntaxUID = pydicom.uid.DeflatedExplicitVRLittleEndian
    dataset.save_as(path)
    data, packer = path.read_bytes(), zlib.compressobj(wbits=-15)
    start = 144 + struct.unpack_from("<I", data, 140)[0]
    header = zlib.decompress(data[start:], -15)[:-68] + struct.pack("<I", side**2)
    first, rows = (
        packer.compress(part) + packer.flush(zlib.Z_FULL_FLUSH) for part in (header, bytes(20 * side))
    )
    path.write_bytes(data[:start] + first + rows * (side // 20) + packer.flush())


def _write_tables(folder):
    for name in ("big.json", "bytes.csv"):
        with (folder / name).open("wb") as file:
            file.truncate(101_000_000)
    (folder / "rows.csv").write_text("a,b\n" * 1_048_577)
    (folder / "columns.csv").write_text("a,b" + "," * 10**6)
    (folder / "cells.csv").write_text("a,b" + "," * 10_000 + "\n1,1" * 10**6)
    book = Workbook()
    book.active["XFD1"] = book.active["A100000"] = "a"
    book.save(folder / "corner.xlsx")
    with (
        ZipFile(folder / "bomb.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/_rels/workbook.xml.rels", "w") as part,
    ):
        for _ in range(301):
            part.write(b" " * 10**6)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
    for name, cause, arguments in TRIALS:
        print(name, cause, *arguments, sep="\t")
