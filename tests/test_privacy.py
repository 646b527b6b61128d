import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tifffile
import timm
import torch
from PIL import Image
from safetensors.torch import load_file, save_file

import gynlens
from gynlens.phantoms import cervix, clumps, tomograms

NAME = "Quixote^Dulcinea"
ENCODER = "test_resnet.r160_in1k"
WATCHED = """
import json, sys
def watch(event, arguments):
    if event.startswith(("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby", "urllib.")):
        print("NETWORK", event, arguments, flush=True)  # Seen even if a library swallows the error.
        raise PermissionError(event)
sys.addaudithook(watch)

import gynlens
tiny, models = map(json.loads, sys.argv[1:])
gynlens.check("cohort.csv", folds=2)
run = gynlens.train("grade", "cohort.csv", "run", folds=2, settings=tiny)
for number, model in enumerate([run, *models]):
    gynlens.screen(model, "images/synthetic-000-1.jpg", f"results{number}", mpp=0.5)
gynlens.align("images/synthetic-000-1.jpg", "images/synthetic-001-1.jpg", "aligned")
gynlens.evaluate("run/validation.csv", "evaluated")
"""


def test_no_command_tries_the_network_once_the_weights_are_cached(tmp_path):
    home, cache = tmp_path / "home", tmp_path / f"hub/models--timm--{ENCODER}"
    for folder in (home, cache / "refs", cache / "snapshots/abc"):
        folder.mkdir(parents=True)
    (cache / "refs/main").write_text("abc")
    weights = timm.create_model(ENCODER).state_dict()
    save_file(weights, cache / "snapshots/abc/model.safetensors")
    cervix.write_cohort(tmp_path / "cohort.csv", range(8), 1, ("normal", "HSIL"))
    tiny = {
        "encoder": ENCODER,
        "pretrained": True,
        "depth": 2,
        "size": 32,
        "epochs": 1,
        "learning_rate": 1e-9,
    }
    models = [
        str(Path(__file__).with_name("stored") / job / "model") for job in ("lesion", "oct", "cytology")
    ]
    hushing = ("CI", "PYTEST", "NNCF", "HF_", "XDG_", "DO_NOT_TRACK", "DISABLE_TELEMETRY", "ORT_", "GITHUB_")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(hushing)}
    environment |= {"HOME": str(home), "USERPROFILE": str(home), "HF_HUB_CACHE": str(cache.parent)}

    command = [sys.executable, "-c", WATCHED, json.dumps(tiny), json.dumps(models)]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert "NETWORK" not in done.stdout
    assert done.returncode == 0, done.stderr
    written = [path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()]
    assert [name for name in written if "matplotlib" not in name and "fontconfig" not in name] == []
    trained = load_file(tmp_path / "run/model/classifier.safetensors")
    first = next(value for key, value in trained.items() if key.endswith("body.conv1.0.weight"))
    torch.testing.assert_close(first, weights["conv1.0.weight"])


def assert_nameless(folder):
    for path in folder.rglob("*.*"):
        assert b"Dulcinea" not in path.read_bytes(), path
        if path.suffix in (".jpg", ".png"):
            assert not Image.open(path).getexif(), path


@pytest.mark.filterwarnings("ignore::UserWarning:pydicom")
@pytest.mark.parametrize("job", ["grade", "lesion", "oct", "cytology"])
def test_no_result_or_reason_carries_a_files_metadata(job, model_of, save_dicom, tmp_path):
    folder, exif = tmp_path / "in", Image.Exif()
    folder.mkdir()
    exif[270] = exif[315] = NAME
    pixels = clumps.draw_field(0, 192)[0] if job == "cytology" else cervix.draw_cervix("HSIL", 2, 0)
    if job == "oct":
        pixels = tomograms.draw_volume("HSIL", 103, scale=0.2).frames[5, 10:130, 60:180, None].repeat(3, -1)
    Image.fromarray(pixels).save(folder / "a.jpg", exif=exif, comment=NAME, quality=95)
    tifffile.imwrite(folder / "a.tif", pixels, description=NAME)
    sound = save_dicom(folder / "a.dcm", pixels, "RGB", 8, PatientName=NAME, PatientID=NAME).read_bytes()
    # A wrong length makes the transfer syntax run on over the patient's fields.
    length = sound.index(b"\x02\x00\x10\x00UI") + 6
    run_on = (sound.index(b"\x28\x00\x02\x00") - length - 2).to_bytes(2, "little")
    (folder / "b.dcm").write_bytes(sound[:length] + run_on + sound[length + 2 :])
    results = gynlens.screen(model_of(job), folder, tmp_path / "out", mpp=0.5)
    assert results.counts["failed"] == 1
    assert_nameless(results.folder)


def test_an_alignment_carries_no_exif(tmp_path):
    exif = Image.Exif()
    exif[315] = NAME
    Image.fromarray(cervix.draw_cervix("HSIL", 2, 0)).save(tmp_path / "a.jpg", exif=exif)
    (tmp_path / "p.csv").write_text("before_x,before_y,after_x,after_y\n9,9,9,9\n99,9,99,9\n9,99,9,99")
    aligned = gynlens.align(
        tmp_path / "a.jpg", tmp_path / "a.jpg", tmp_path / "out", points=tmp_path / "p.csv"
    )
    assert aligned.status == "ok"
    assert_nameless(aligned.folder)


def test_a_slides_label_reaches_no_picture(data, tmp_path):
    field = np.array(Image.open(data / "cytology/images/field002.jpg").crop((400, 280, 784, 600)).reduce(2))
    green, header = np.full((128, 128, 3), (0, 255, 0), np.uint8), "Aperio Image Library\n"
    with tifffile.TiffWriter(tmp_path / "a.svs") as svs:
        svs.write(field, tile=(256, 256), description=f"{header}|MPP = 0.5|Title = {NAME}", metadata=None)
        for kind in ("thumbnail", "label", "macro"):
            svs.write(green, description=f"{header}{kind} 128x128", subfiletype=1, metadata=None)
    results = gynlens.screen("cervical-cells", tmp_path / "a.svs", tmp_path / "out")
    row = pd.read_csv(results.table).iloc[0]
    assert_nameless(results.folder)
    for name in (row.overview, row.gallery):
        assert np.abs(np.array(Image.open(results.folder / name)) - green[0, 0].astype(int)).sum(2).min() > 60
