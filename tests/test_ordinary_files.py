"""Files as people really have them, through each job's commands. The answer is always the clean file's."""

import csv
import json
import shutil
from pathlib import Path

import imagecodecs
import numpy as np
import pandas as pd
import pytest
import tifffile
from PIL import Image

import gynlens
from gynlens.catalog import load_recipe
from gynlens.cohort.cases import read_cases
from gynlens.phantoms import cervix, clumps, tomograms
from gynlens.tasks.lesion.pixels import prepare
from gynlens.tasks.lesion.reading import true_mask
from gynlens.training.intake import take_in

JOBS = ["grade", "lesion", "oct", "cytology"]
FORMULA, SCRIPT = "=1+1", "<script>alert(1)</script>"
STORED = {3: lambda a: np.rot90(a, 2), 6: np.rot90, 8: lambda a: np.rot90(a, -1)}
GREY = {"photometric": "minisblack"}


@pytest.fixture(params=JOBS)
def job(request):
    return request.param


@pytest.fixture
def picture(job, request):
    """One that the job's model judges, in so few colours that a palette holds them all."""
    if job == "cytology":
        field = Image.open(request.getfixturevalue("data") / "cytology/images/field002.jpg")
        return np.array(field.crop((400, 280, 784, 600)).reduce(2).quantize().convert("RGB"))
    if job == "oct":
        return tomograms.draw_volume("HSIL", 103, scale=0.2).frames[5, 10:130, 60:180, None].repeat(3, -1)
    return np.array(Image.fromarray(cervix.draw_cervix("HSIL", 2, 0)[8:-8]).quantize().convert("RGB"))


@pytest.fixture
def screen(job, model_of, tmp_path):
    """Screens a folder or table. The rows are text, by image."""

    def run(inputs):
        results = gynlens.screen(model_of(job), inputs, tmp_path / "out", mpp=0.5)
        rows = pd.read_csv(results.table, dtype=str, keep_default_na=False)
        return rows.set_index(rows.image.str.removeprefix(f"{tmp_path.as_posix()}/in/"))

    (tmp_path / "in").mkdir()
    return run


def outcomes(rows):
    measured = rows.columns.intersection(["findings", "worst_object", "objects_found"])
    return rows[["status", "reason", "call", "score", *measured]].apply(tuple, axis=1).to_dict()


def save_turned(path, pixels, turn):
    exif = Image.Exif()
    exif[274] = turn
    Image.fromarray(STORED[turn](pixels)).save(path, exif=exif)


def write_table(path, rows, **options):
    pd.DataFrame(rows).to_csv(path, index=False, **options)
    return path


def assert_all_is_text(folder):
    for path in folder.rglob("*"):
        if path.suffix in (".html", ".md", ".svg"):
            assert "<script" not in path.read_text("utf-8"), path
        elif path.suffix == ".csv":
            cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
            assert not [cell for cell in cells if cell.startswith("=")], path
    assert "&lt;script&gt;" in (folder / "report.html").read_text("utf-8")


def test_every_form_and_name_of_a_picture_gives_the_clean_result(picture, screen, save_dicom, tmp_path):
    folder, image, deep = tmp_path / "in", Image.fromarray(picture), picture.astype(np.uint16)
    for name in ("clean.png", "a/IMG_0001.PNG", "b/IMG_0001.PNG", "宫颈 é 1.bmp"):
        (folder / name).parent.mkdir(exist_ok=True)
        image.save(folder / name)
    save_turned(folder / "half.png", picture, 3)
    save_turned(folder / "quarter.tif", picture, 6)
    image.convert("RGBA").save(folder / "rgba.webp", lossless=True)
    colours, indices = np.unique(picture.reshape(-1, 3), axis=0, return_inverse=True)
    indexed = Image.fromarray(indices.reshape(picture.shape[:2]).astype(np.uint8))
    indexed.putpalette(colours.tobytes())
    indexed.save(folder / "palette.png")
    image.convert("CMYK").save(folder / "cmyk.tif")
    (folder / "16.png").write_bytes(imagecodecs.png_encode(deep * 257))
    tifffile.imwrite(folder / "12.tif", deep * 16, photometric="rgb")
    alike = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    save_dicom(folder / "ybr.dcm", np.array(image.convert("YCbCr")), "YBR_FULL", 8)
    Image.fromarray(picture[..., 1]).save(folder / "grey.png")
    save_dicom(folder / "inverse.dcm", 4095 - deep[..., 1] * 16, "MONOCHROME1", 12)
    shutil.copy(Path(__file__).parent / "images/turned.heic", folder / "phone.HEIC")
    for litter in ("._clean.png", "Thumbs.db"):
        (folder / litter).write_bytes(b"x")

    rows = screen(folder)
    found = outcomes(rows)
    assert set(found) == alike | {"ybr.dcm", "grey.png", "inverse.dcm", "phone.HEIC"}
    assert found["clean.png"][0] == "ok"
    assert {name: found[name] for name in alike} == dict.fromkeys(alike, found["clean.png"])
    assert found["inverse.dcm"] == found["grey.png"]
    assert found["phone.HEIC"][0] != "failed"
    score = rows.get("worst_object", rows.score)
    assert float(score["ybr.dcm"]) == pytest.approx(float(score["clean.png"]), abs=0.1)
    assert rows.get("heatmap", rows.get("objects"))[list(alike)].nunique() == len(alike)


def test_a_broken_file_fails_with_its_cause_and_what_to_do(screen, tmp_path):
    Image.fromarray(cervix.draw_cervix("HSIL", 2, 0)).save(tmp_path / "whole.jpg")
    files = {
        "cut.JPG": ((tmp_path / "whole.jpg").read_bytes()[:2000], "truncated or damaged.*again"),
        "empty.png": (b"", "is empty.*again"),
        "scan.KFB": (b"II*\0 as some begin", "KFB.*Convert it to SVS"),
    }
    for name, (content, _) in files.items():
        (tmp_path / "in" / name).write_bytes(content)
    rows = screen([tmp_path / "in" / name for name in files])
    assert list(rows.status) == ["failed"] * 3
    assert all(rows.reason.str.contains(cause)[name] for name, (_, cause) in files.items())
    assert set(rows.call) == set(rows.score) == {""}


def test_a_table_from_excel_keeps_its_ids_and_runs_nothing(picture, screen, tmp_path):
    Image.fromarray(picture).save(tmp_path / "in/é 1.png")
    ids = ["007", "7", "NA", FORMULA, SCRIPT]
    lines = [f"{name};in\\é 1.png;{SCRIPT};0,5;{FORMULA};3" for name in ids]
    top = ["Cases of May;;;;;", "", f"Patient;IMAGE;Label;MPP;{FORMULA};Position", ";;;;;"]
    (tmp_path / "t.csv").write_text("\r\n".join(top + lines), "utf-8-sig")
    rows = screen(tmp_path / "t.csv")
    assert list(rows.status) == ["ok"] * 5
    patients = pd.read_csv(tmp_path / "out/patients.csv", dtype=str, keep_default_na=False)
    assert list(patients.patient) == ["007", "7", "NA", f"'{FORMULA}", SCRIPT]
    assert_all_is_text(tmp_path / "out")


@pytest.mark.parametrize("job", ["oct"])
def test_every_form_of_a_volume_gives_the_clean_result(screen, save_dicom, tmp_path):
    frames, folder = tomograms.draw_volume("HSIL", 103, scale=0.2).frames, tmp_path / "in"
    deep = frames.astype(np.uint16)
    frames[0] = deep[0] = np.minimum(frames[0], 15)  # At 12 bits, it passes for a bright frame of 8.
    tifffile.imwrite(folder / "clean.tif", frames, **GREY)
    tifffile.imwrite(folder / "white.TIF", 255 - frames, photometric="miniswhite")
    tifffile.imwrite(folder / "half.tif", frames[:, ::-1, ::-1], extratags=[(274, "H", 1, 3)], **GREY)
    inks = np.stack([0 * frames] * 3 + [255 - frames], -1)
    tifffile.imwrite(folder / "cmyk.tif", inks, photometric="separated")
    save_dicom(folder / "inverse.dcm", 4095 - deep * 16, "MONOCHROME1", 12)
    save_dicom(folder / "ten.dcm", deep * 4, "MONOCHROME2", 10)
    save_dicom(folder / "ybr.dcm", np.stack([frames, *[0 * frames + 128] * 2], -1), "YBR_FULL", 8)
    (folder / "frames").mkdir()
    for number, frame in enumerate(deep, 1):
        Image.fromarray(frame * 16).save(folder / f"frames/frame{number}.PNG")
    for litter in ("._frame1.PNG", "Thumbs.db"):
        (folder / "frames" / litter).write_bytes(b"x")
    rows = screen(folder)
    assert list(rows.kind) == ["volume"] * 8
    assert len(set(outcomes(rows).values())) == 1
    assert len({(tmp_path / "out" / grid).read_bytes() for grid in rows.grid}) == 1


@pytest.mark.parametrize("job", ["cytology"])
def test_a_slide_with_focal_planes_says_which_it_used(picture, screen, tmp_path):
    tifffile.imwrite(tmp_path / "in/planes.tif", [picture, 0 * picture], photometric="rgb", tile=(128, 128))
    Image.fromarray(picture).save(tmp_path / "in/first.png")
    rows = screen(tmp_path / "in")
    assert rows.worst_object["planes.tif"] == rows.worst_object["first.png"]
    assert "2 focal planes or pages; the first was used" in (tmp_path / "out/report.html").read_text("utf-8")


def test_real_tiffs_give_one_result(data, screen):
    found = screen(data / "formats/tiff")
    assert found.reason[found.status == "failed"].str.contains("frames differ in size").all()  # As a volume.
    assert len(set(outcomes(found[found.image.str.contains("lzw(?:_planar)?.tif")]).values())) == 1


@pytest.fixture
def rows(job, tmp_path):
    """A training cohort of ten women, each with one image and a CIN grade."""
    table = tmp_path / "cohort.csv"
    if job == "oct":
        tomograms.write_cohort(table, range(10), 0.1, volumes=1)
    elif job == "cytology":
        for number in range(10):
            Image.fromarray(clumps.draw_field(number, 96, clumps=1)[0]).save(tmp_path / f"{number}.png")
        write_table(table, {"image": [f"{n}.png" for n in range(10)], "x": 40.5, "y": 40, "mpp": 0.5})
    else:
        cervix.write_cohort(table, range(10), shots=1, masks=job == "lesion")
    ids = ["007", "7", "NA", *"abcdefg"]
    return pd.read_csv(table).assign(patient=ids, label=["CIN1", "CIN2"] * 5)


def test_training_takes_a_cohort_as_people_type_it(job, rows, tmp_path):
    recipe, typed = load_recipe(job, folds=2), rows.copy()
    clean = take_in(recipe, write_table(tmp_path / "clean.csv", rows), None, None).cohort
    typed.loc[[1, 3], "label"] = ["CIN II", "cin 2 "]
    for column in typed.columns.intersection(["image", "mask"]):
        typed[column] = ".\\" + typed[column].str.replace("/", "\\").str.upper()
    text = typed.rename(columns=str.title).to_csv(index=False, sep=";", decimal=",", lineterminator="\n\n")
    (tmp_path / "typed.csv").write_text(f"Cohort of May\n\n{text}", "utf-8-sig")
    found = take_in(recipe, tmp_path / "typed.csv", None, None)
    assert [(c.patient, c.label, c.path, c.other_files) for c in found.cohort.cases] == [
        (c.patient, c.label, c.path, c.other_files) for c in clean.cases
    ]
    assert found.audit.patients == {"CIN1": 5, "CIN2": 5}


def test_train_and_check_name_each_faulty_row(job, rows, tmp_path):
    (tmp_path / "empty.png").touch()
    (tmp_path / "scan.kfb").write_bytes(b"x")
    rows.loc[0, "patient"], rows.loc[1, "label"] = "", "CINN2"
    rows.loc[[2, 3], "image"] = ["empty.png", "scan.kfb"]
    table = write_table(tmp_path / "bad.csv", rows)
    with pytest.raises(gynlens.InputError) as error:
        gynlens.train(job, table, tmp_path / "run", folds=2)
    found = gynlens.check(table, folds=2, mpp=0.5 if job == "cytology" else None).problems
    causes = (
        "2: The patient id is empty",
        "3: The label 'CINN2'",
        "4: empty.png: The file is",
        "5: scan.kfb: KFB",
    )
    for text in (str(error.value), "\n".join(finding.message for finding in found)):
        assert [cause for cause in causes if f"Row {cause}" not in text] == []


def test_a_turned_pair_and_its_mask_are_prepared_as_the_upright_ones(masked_phantoms, tmp_path):
    row = pd.read_csv(masked_phantoms).query("label == 'HSIL'").iloc[0]
    pixels, mask = (np.array(Image.open(masked_phantoms.parent / row[c]))[8:-8] for c in ("image", "mask"))
    (tmp_path / "in").mkdir()
    Image.fromarray(pixels).save(tmp_path / "in/1.png")
    Image.fromarray(mask).save(tmp_path / "in/mask1.png")
    for turn, store in STORED.items():
        save_turned(tmp_path / f"in/{turn}.png", pixels, turn)
        Image.fromarray(store(mask)).save(tmp_path / f"in/mask{turn}.png")
    (tmp_path / "in/p.csv").write_text("before_x,before_y,after_x,after_y\n9,9,9,9\n99,9,99,9\n9,99,9,99")
    table = [
        {"image": f"in\\{a}.png", "mask": f"in\\mask{a}.png", "before": f"in\\{b}.png", "points": "in\\p.csv"}
        for a, b in [(1, 1), (3, 6), (6, 8), (8, 3)]
    ]
    cases, _ = read_cases(write_table(tmp_path / "t.csv", table), ["image"])
    upright, *others = (prepare(case, load_recipe("lesion").image, paired=True) for case in cases)
    assert upright.before is not None
    assert all(np.array_equal(other.pixels, upright.pixels) for other in others)
    assert all(np.array_equal(true_mask(case), mask > 0) for case in cases)


def test_classes_and_sites_stay_text_in_a_run_its_results_and_a_comparison(tiny_lesion, tmp_path):
    rows = pd.read_csv(cervix.write_cohort(tmp_path / "t.csv", range(8), 1, ("LSIL", "HSIL"), masks=True))
    rows = rows.assign(label=[FORMULA, SCRIPT] * 4, site=SCRIPT, patient=FORMULA + rows.patient)
    table, options = write_table(tmp_path / "t.csv", rows), {"classes": [FORMULA, SCRIPT], "folds": 2}
    options["settings"] = tiny_lesion | {"max_examples": 8}
    run = gynlens.train("lesion", table, tmp_path / "run", **options)
    compared = gynlens.compare(
        "lesion", table, tmp_path / "compared", variants=["flip=false"], repeats=1, curve=[], **options
    )
    results = gynlens.screen(run, table, tmp_path / "out")
    evaluated = gynlens.evaluate(run.folder / "validation.csv", tmp_path / "evaluated", by=["site"])
    for finished in (run, compared, results, evaluated):
        assert_all_is_text(finished.folder)
    assert json.loads((results.folder / "screening.json").read_bytes())["classes"] == [FORMULA, SCRIPT]


def test_evaluate_takes_ids_as_typed_and_an_empty_one_is_an_error(tmp_path):
    rows = {"patient": ["007", "7", "NA", "na"], "truth": ["hsil", "HSIL ", "LSIL", "lsil"], "Ann": "HSIL"}
    found = gynlens.evaluate(write_table(tmp_path / "t.csv", rows), tmp_path / "out", reader=["Ann"])
    assert found.metrics["raters"]["Ann"]["accuracy"]["value"] == 0.5
    assert "4 patients" in found.summary
    assert "differ from another only in case" in found.summary
    rows["patient"][1] = ""
    with pytest.raises(gynlens.InputError, match="Row 3: The patient id is empty"):
        gynlens.evaluate(write_table(tmp_path / "t.csv", rows), tmp_path / "no", reader=["Ann"])
