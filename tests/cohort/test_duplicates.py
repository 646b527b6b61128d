import csv

import numpy as np
import pytest
from PIL import Image

from gynlens.cohort.duplicates import match_sketches, sketch
from gynlens.phantoms.tomograms import draw_volume

Y, X = np.mgrid[:192, :192]
DISC = (np.hypot(X - 96, Y - 96) < 70)[..., None]


def find_duplicates(paths):
    return match_sketches([sketch(path) for path in paths])


def save_all(folder, images):
    paths = [folder / f"{at}.png" for at in range(len(images))]
    for path, image in zip(paths, images, strict=True):
        Image.fromarray(np.asarray(image).astype(np.uint8)).save(path, compress_level=1)
    return paths


@pytest.mark.parametrize(("size", "quality"), [((600, 400), 30), ((150, 100), 75), ((384, 384), 60)])
def test_a_resized_and_recoded_copy_is_found(tmp_path, texture, size, quality):
    paths = save_all(tmp_path, [texture(seed, (600, 400)) for seed in range(4)])
    Image.open(paths[2]).resize(size).save(tmp_path / "copy.jpg", quality=quality)
    assert find_duplicates([*paths, tmp_path / "copy.jpg"]) == [(2, 4)]


def test_a_brightened_copy_is_found(tmp_path, texture):
    picture = np.asarray(texture(0))
    assert find_duplicates(save_all(tmp_path, [picture, texture(1), picture * 0.9 + 25])) == [(0, 2)]


def test_similar_pictures_are_not_copies(tmp_path, texture):
    random, scene = np.random.default_rng(0), np.asarray(texture(0, (200, 200)))
    shifted = [scene[at : at + 128, :128] for at in (0, 3, 6)]
    framed = [np.asarray(texture(seed, (192, 192))) // 4 * DISC + 150 * DISC for seed in range(3)]
    phantoms = [100 + 60 * DISC + random.normal(0, noise, (192, 192, 3)) for noise in (3, 3, 8, 8)]
    flat = [np.full((64, 64, 3), level) for level in (0, 100, 101)]
    assert find_duplicates(save_all(tmp_path, shifted + framed + phantoms + flat)) == []


def test_neighbouring_oct_frames_are_not_copies_but_a_recoded_one_is(tmp_path):
    paths = save_all(tmp_path, draw_volume("inflammation", 0, 1).frames[:, 50:650, 300:900])
    Image.open(paths[4]).resize((400, 400)).save(tmp_path / "copy.jpg", quality=50)
    assert find_duplicates([*paths, tmp_path / "copy.jpg"]) == [(4, 10)]


def test_a_folder_of_frames_is_matched_whatever_windows_left_in_it(tmp_path, texture):
    for name in "ab":
        (tmp_path / name).mkdir()
        save_all(tmp_path / name, [texture(0), texture(1)])
    (tmp_path / "b/Thumbs.db").write_bytes(b"x")
    assert find_duplicates([tmp_path / "a", tmp_path / "b"]) == [(0, 1)]


def test_other_files_are_matched_by_their_bytes(tmp_path):
    contents = {"a.svs": b"one", "b.svs": b"two", "c.svs": b"one", "d.jpg": b"", "e.jpg": b""}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    assert find_duplicates([tmp_path / name for name in [*contents, "gone.jpg", "lost.jpg"]]) == [(0, 2)]


def test_many_copies_give_few_pairs(tmp_path, texture):
    assert len(find_duplicates(save_all(tmp_path, [texture(0)] * 30))) == 29


def test_real_neighbouring_cells_are_not_copies(tmp_path, data):
    rows = list(csv.DictReader((data / "cytology/cells.csv").read_text().splitlines()))[:300]
    fields = {name: Image.open(data / "cytology" / name) for name in {row["image"] for row in rows}}
    points = [(fields[row["image"]], int(row["x"]), int(row["y"])) for row in rows]
    paths = save_all(tmp_path, [field.crop((x - 64, y - 64, x + 64, y + 64)) for field, x, y in points])
    Image.open(paths[7]).resize((70, 70)).save(tmp_path / "copy.jpg")
    assert find_duplicates([*paths, tmp_path / "copy.jpg"]) == [(7, 300)]
