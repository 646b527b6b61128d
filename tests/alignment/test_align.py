import json
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import gynlens
from gynlens.alignment.automatic import align_photographs
from gynlens.alignment.geometry import misses, move
from gynlens.alignment.points import align_points
from gynlens.errors import RefusedError
from gynlens.images.photograph import read_photograph
from gynlens.phantoms.cervix import draw_cervix
from gynlens.phantoms.drawing import texture
from gynlens.phantoms.whitening import make_pair

MIDDLE = np.array([(110, 110), (210, 110), (110, 210), (210, 210)], float)


def woman(number):
    grain = texture(np.random.default_rng(number), (320, 320), 6)[..., None]
    return (draw_cervix("normal", number, 0, 320) + 8 * grain).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("seed", range(5))
def test_a_known_warp_is_found_in_spite_of_whitening_and_glare(seed):
    before, after, _, truth = make_pair(woman(seed), np.random.default_rng(seed))
    assert misses(align_photographs(before, after).matrix, MIDDLE, move(MIDDLE, truth)).max() < 3.2


@pytest.mark.parametrize(
    "other", [woman(8), np.full((320, 320, 3), 128, np.uint8)], ids=["stranger", "blank"]
)
def test_what_is_not_the_same_cervix_is_refused(other):
    with pytest.raises(RefusedError):
        align_photographs(woman(7), other)


def test_picked_points_give_their_matrix_and_a_slip_is_refused():
    truth = np.array([[1.1, 0.1, 5], [-0.1, 1.1, -8], [0, 0, 1]])
    assert np.allclose(align_points(MIDDLE, move(MIDDLE, truth)).matrix, truth)
    with pytest.raises(RefusedError, match="disagree"):
        align_points(MIDDLE, move(MIDDLE, truth) + np.array([(40, 0), (0, 0), (0, 0), (0, 0)]))


def test_the_command_writes_the_matrix_and_pictures_or_exits_3(cli, tmp_path):
    before, after, _, truth = make_pair(woman(1), np.random.default_rng(1))
    for name, pixels in {"before": before, "after": after, "other": woman(2)}.items():
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")
    found = gynlens.align(tmp_path / "before.png", tmp_path / "after.png", tmp_path / "ok")
    assert misses(found.matrix, MIDDLE, move(MIDDLE, truth)).max() < 3.2
    assert Image.open(found.folder / "chequerboard.jpg").size == (320, 320)
    assert cli("align", "other.png", "after.png", "-o", "no", cwd=tmp_path).returncode == 3
    assert json.loads((tmp_path / "no/alignment.json").read_text())["matrix"] is None


def test_real_consecutive_photographs_align_and_different_women_do_not(data):
    rows = pd.read_csv(data / "colposcopy/grade.csv").head(24)
    accepted = {True: [], False: []}
    for first, second in pairwise(rows.itertuples()):
        try:
            matrix = align_photographs(
                *(read_photograph(data / "colposcopy" / r.image) for r in (first, second))
            )
        except RefusedError:
            matrix = None
        accepted[first.patient == second.patient].append(matrix is not None)
    assert np.mean(accepted[True]) >= 0.8
    assert not any(accepted[False])
