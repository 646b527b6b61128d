import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gynlens
from gynlens.files import digest
from gynlens.runtime.engine import CORE, Engine, runs_here
from gynlens.runtime.model import open_model, probe, write_manifest
from gynlens.runtime.quiet import openvino

GRADE = Path(__file__).parents[1] / "stored/grade"
SHAPE = (1, 48, 48, 3)
AVX2 = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}


def manifest_of(model):
    return json.loads((model / "model.json").read_bytes())


@pytest.fixture
def model(tmp_path):
    """An int8 model as this version would save it on this processor."""
    folder = shutil.copytree(GRADE / "run/model", tmp_path / "model")
    store_network(folder, "int8", probe(Engine(folder / "classifier", "int8", SHAPE), SHAPE))
    return folder


def store_network(model, precision, expected):
    networks = {"classifier": {"precision": precision, "probe": expected}}
    write_manifest(model, manifest_of(model) | {"networks": networks})


def relist(model):
    manifest = manifest_of(model)
    write_manifest(model, manifest | {"files": {name: digest(model / name) for name in manifest["files"]}})


def precision_of(model):
    return open_model(model).engine("classifier", SHAPE).precision


@pytest.mark.parametrize("name", manifest_of(GRADE / "run/model")["files"])
def test_a_cut_or_missing_file_is_named(model, name):
    (model / name).write_bytes((model / name).read_bytes()[:-1])
    with pytest.raises(gynlens.InputError, match=f"damaged: {name} has changed"):
        open_model(model)
    (model / name).unlink()
    with pytest.raises(gynlens.InputError, match=f"damaged: {name} is missing"):
        open_model(model)


@pytest.mark.parametrize("text", [b"", b'{"format_version": 1, "job', b"[]", b"null", b"\xff\xfe\x00", b"{}"])
def test_a_manifest_that_cannot_be_read_is_damage(model, text):
    (model / "model.json").write_bytes(text)
    with pytest.raises(gynlens.InputError, match=r"damaged: model\.json cannot be read"):
        open_model(model)


def test_a_changed_threshold_is_damage_and_other_line_ends_are_not(model):
    manifest = manifest_of(model)
    (model / "model.json").write_text(json.dumps(manifest, indent=8), newline="\r\n")
    open_model(model)
    manifest["decision"]["threshold"] += 0.01
    (model / "model.json").write_text(json.dumps(manifest))
    with pytest.raises(gynlens.InputError, match=r"model\.json has changed"):
        open_model(model)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2, "decision": None}, "format 2.*Upgrade"),
        ({"job": "ultrasound"}, "'ultrasound'.*Upgrade"),
        ({"fitted": {}}, "damaged, or needs a newer gynlens.*'size'"),
        ({"networks": {"../classifier": {"precision": "fp32", "probe": []}}}, "does not list"),
    ],
)
def test_a_model_that_this_version_cannot_use_says_why(model, change, message, tmp_path):
    write_manifest(model, manifest_of(model) | change)
    with pytest.raises(gynlens.InputError, match=message):
        gynlens.screen(model, GRADE / "new.csv", tmp_path / "out")


@pytest.mark.parametrize("name", ["../outside", "..\\outside", "{tmp}/outside", "C:outside"])
def test_a_listed_file_must_be_in_the_folder(model, name, tmp_path):
    (tmp_path / "outside").touch()
    manifest = manifest_of(model)
    manifest["files"][name.format(tmp=tmp_path)] = digest(tmp_path / "outside")
    write_manifest(model, manifest)
    with pytest.raises(gynlens.InputError, match="not a file of this folder"):
        open_model(model)


@pytest.mark.parametrize("name", manifest_of(GRADE / "run/model")["files"])
def test_a_file_that_would_be_loaded_must_be_listed(model, name, tmp_path):
    manifest = manifest_of(model)
    del manifest["files"][name]
    write_manifest(model, manifest)
    with pytest.raises(gynlens.InputError, match=f"does not list {name}"):
        gynlens.train("grade", GRADE / "cohort.csv", tmp_path / "run", from_run=model)


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("name", ["gate.safetensors", "classifier.onnx"])
def test_a_pickle_in_a_files_place_is_damage_and_is_not_run(model, name, tmp_path):
    (model / name).write_bytes(pickle.dumps(Marker(tmp_path / "ran")))
    relist(model)
    with pytest.raises(gynlens.InputError, match="damaged"):
        gynlens.screen(model, GRADE / "new.csv", tmp_path / "out", precision="fp32")
    assert not (tmp_path / "ran").exists()


def test_a_wrong_logit_cannot_hide_behind_larger_outputs(model):
    assert precision_of(model) == "int8"
    expected = np.array(manifest_of(model)["networks"]["classifier"]["probe"])
    engine = Engine(model / "classifier", "int8", SHAPE)
    first = sum(len(v[:: len(v) // 32 + 1]) for v in engine(np.zeros(SHAPE, np.uint8))["embedding"])
    error = 0.04 * np.linalg.norm(expected)  # Within 5% of all the outputs together.
    assert error > 0.2
    expected[first] += error
    store_network(model, "int8", expected)
    assert precision_of(model) == "fp32"


def test_int8_that_computes_wrongly_gives_way_to_fp32_and_its_very_results(model, tmp_path):
    network = CORE.read_model(model / "classifier.int8.xml")
    for node in network.get_ops():
        if node.get_type_name() == "Constant" and node.get_element_type() == openvino.Type.i8:
            saturated = openvino.op.Constant(node.data.clip(-64, 64))
            node.output(0).replace(saturated.output(0))
    openvino.save_model(network, tmp_path / "classifier.int8.xml", compress_to_fp16=False)
    del network, node
    for file in tmp_path.glob("*.int8.*"):
        file.replace(model / file.name)
    relist(model)
    auto = gynlens.screen(model, GRADE / "new.csv", tmp_path / "auto")
    exact = gynlens.screen(model, GRADE / "new.csv", tmp_path / "fp32", precision="fp32")
    assert json.loads((auto.folder / "screening.json").read_bytes())["precision"] == {"classifier": "fp32"}
    assert auto.table.read_bytes() == exact.table.read_bytes()


def test_bf16_is_reported_only_where_it_runs(model):
    store_network(model, "bf16", probe(Engine(model / "classifier", "bf16", SHAPE), SHAPE))
    assert precision_of(model) == ("bf16" if runs_here("bf16") else "fp32")


def test_limited_to_avx2_int8_is_right_or_gives_way(tmp_path):
    arguments = "screen", GRADE / "run", GRADE / "new.csv", "-o", tmp_path / "b"
    subprocess.run([sys.executable, "-m", "gynlens", *arguments], env=AVX2, check=True)
    stored = json.loads((tmp_path / "b/screening.json").read_bytes())["precision"]
    released = {"int8": [0.033, 0.038, 0.388], "fp32": [0.033, 0.036, 0.557]}[stored["classifier"]]
    assert list(pd.read_csv(tmp_path / "b/results.csv").score) == pytest.approx(released, abs=0.03)
