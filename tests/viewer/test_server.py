import itertools
import json
import re
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import numpy as np
import pandas as pd
import pytest
import shapely
from PIL import Image

import gynlens
from gynlens import tasks
from gynlens.catalog import load_recipe
from gynlens.cohort.table import read_table
from gynlens.images.lesion_mask import read_lesion_mask
from gynlens.tasks.cytology.evidence import write_geojson
from gynlens.viewer import findings
from gynlens.viewer.cases import Screening

NO_TORCH = "import sys; sys.modules.update(torch=None, timm=None); from gynlens.cli import main; main()"


def test_only_the_links_holder_on_this_machine_is_answered(results, ask):
    with gynlens.review(results("grade")) as server:
        root = re.match(r"http://127\.0\.0\.1:\d+/", server.url)[0]
        note = {"kind": "note", "value": "x", "reader": "Ann"}
        refused = [
            ask(root),
            ask(root + "api/worklist"),
            ask(server.url[:-2] + "/api/worklist"),
            ask(server.url + "api/worklist", Host="clinic.example"),
            ask(server.url + "api/cases/0-0/decisions", note, Origin="http://127.0.0.1:1"),
        ]
        assert [status for status, _ in refused] == [403] * 5
        assert ask(server.url + "api/cases/0-0")[1]["review"]["history"] == []
        for path in ("static/%2e%2e/app.py", "api/cases/0-0/pictures/image", "api/cases/0-999/photograph"):
            assert ask(server.url + path)[0] == 404
        assert ask(server.url + "api/cases/0-0/decisions", note | {"kind": "call"})[0] == 409


def test_no_cell_can_name_a_picture_outside_the_results(results, ask):
    folder = results("grade")
    (folder.parent / "other.jpg").write_bytes(b"private")
    table = folder / "results.csv"
    table.write_bytes(table.read_bytes().replace(b"heatmaps/000001.jpg", b"../other.jpg"))
    with gynlens.review(folder) as server:
        assert [ask(f"{server.url}api/cases/0-{row}/pictures/heatmap")[0] for row in (0, 1)] == [404, 200]


@pytest.mark.parametrize("job", ["grade", "lesion", "oct", "cytology"])
def test_a_blinded_server_has_no_route_to_the_model(job, results, ask):
    with gynlens.review(results(job), blind=True) as server:
        case = f"api/cases/{ask(server.url + 'api/reading?reader=Ann')[1][0]['key']}"
        assert set(ask(server.url + case)[1]) == {"viewer", "classes", "image"}
        paths = [f"{case}/{part}" for part in ("objects", "heat", "crops/0", "pictures/heatmap")]
        assert {ask(server.url + path)[0] for path in (*paths, "api/worklist", "api/cases/0-0")} == {404}


def test_no_acknowledged_decision_is_lost_to_two_servers_or_a_kill(results, ask):
    folder, acknowledged, enough = results("grade"), [], threading.Barrier(5)
    command = [sys.executable, "-c", NO_TORCH, "review", folder]
    servers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    urls = [server.stdout.readline().split()[1] for server in servers]

    def read(reader):
        with suppress(OSError, HTTPException):
            for number in itertools.count():
                note = {"kind": "note", "value": f"{reader}/{number}", "reader": f"Dr {reader}"}
                assert ask(f"{urls[reader % 2]}api/cases/0-0/decisions", note)[0] == 200
                acknowledged.append(note["value"])
                if number == 15:
                    enough.wait(60)

    with ThreadPoolExecutor(4) as pool:
        readers = [pool.submit(read, reader) for reader in range(4)]
        try:
            enough.wait(60)
            threading.Event().wait(0.05)
        finally:
            for server in servers:
                server.kill()
                server.communicate()
    for reader in readers:
        reader.result()
    saved = pd.read_csv(gynlens.export(folder).decisions).value
    assert saved.is_unique
    assert len(acknowledged) >= 64
    assert set(acknowledged) <= set(saved)


def test_a_womans_cases_from_several_runs_come_together_and_unjudged_before_negative(stored, ask, tmp_path):
    photograph, volume = (stored / j / pd.read_csv(stored / j / "new.csv").image[0] for j in ("grade", "oct"))
    (tmp_path / "a.csv").write_text(f"patient,image\n7,{photograph}\n007,missing.jpg\n")
    (tmp_path / "b.csv").write_text(f"patient,image\n7,{volume}\n")
    runs = [
        gynlens.screen(stored / model, tmp_path / f"{name}.csv", tmp_path / name)
        for name, model in (("a", "grade/run"), ("b", "oct/model"))
    ]
    with gynlens.review(runs) as server:
        patients = ask(server.url + "api/worklist")[1]
    assert {p["patient"]: sorted(c["job"] for c in p["cases"]) for p in patients} == {
        "7": ["grade", "oct"],
        "007": ["grade"],
    }
    order = ["positive", "unjudged", "uncertain", "negative"]
    ranks = [order.index(patient["cases"][0]["state"]) for patient in patients]
    assert ranks == sorted(ranks)


def test_the_first_releases_results_open_and_show_their_images_given_their_place(stored, ask, tmp_path):
    folder = shutil.copytree(stored / "grade/results", tmp_path / "old")
    with gynlens.review(folder) as lost, gynlens.review(folder, images=stored / "grade") as found:
        assert "--images" in ask(lost.url + "api/cases/0-0")[1]["problem"]
        assert ask(found.url + "api/cases/0-0/photograph")[0] == 200


def test_a_stored_review_opens(stored, tmp_path):
    folder = shutil.copytree(stored / "grade/results", tmp_path / "old")
    shutil.copy(stored / "review.sqlite", folder)
    exported = gynlens.export(folder, images=stored / "grade")
    assert list(pd.read_csv(exported.cohort).label) == ["LSIL"]
    assert pd.read_csv(exported.reads).loc[1, ["reader_Bo", "seconds_Bo"]].tolist() == ["HSIL", 2.5]


def test_sorted_rows_or_a_replaced_image_are_not_shown_as_anothers(stored, ask, tmp_path):
    image = shutil.copy(next((stored / "grade/images").iterdir()), tmp_path / "a.jpg")
    folder = gynlens.screen(
        stored / "grade/run", [image, shutil.copy(image, tmp_path / "b.jpg")], tmp_path / "o"
    ).folder
    Image.new("RGB", (64, 64)).save(image)
    with gynlens.review(folder) as server:
        assert "changed" in ask(server.url + "api/cases/0-0")[1]["problem"]
    pd.read_csv(folder / "results.csv")[::-1].to_csv(folder / "results.csv", index=False)
    with pytest.raises(gynlens.InputError, match="sorted"):
        gynlens.review(folder)


@pytest.mark.parametrize("job", ["grade", "lesion", "oct", "cytology"])
def test_train_takes_the_exported_cohort_and_the_models_output_is_untouched(job, results, ask):
    folder = results(job)
    before, table = (folder / "results.csv").read_bytes(), pd.read_csv(folder / "results.csv")
    with gynlens.review(folder) as server:
        for row, truth in enumerate(table.truth):
            ask(f"{server.url}api/cases/0-{row}/decisions", {"kind": "call", "value": truth, "reader": "Ann"})
        if job == "cytology":  # Each class needs an object.
            ask(
                f"{server.url}api/cases/0-1/decisions",
                {"kind": "object", "object": 0, "value": "malignant", "reader": "Ann"},
            )
    cohort = tasks.read(gynlens.export(folder).cohort, load_recipe(job), None, None)
    labels = {case.path.name: case.label for case in cohort.cases if getattr(case, "shape", None) is None}
    assert labels == {row.image.rpartition("/")[2]: row.truth for row in table.itertuples()}
    assert (folder / "results.csv").read_bytes() == before


def test_only_what_reviewers_agree_on_is_exported(results, ask):
    folder = results("grade")
    calls = [
        (0, "Ann", "LSIL"),
        (0, "Bo", "HSIL"),
        (1, "Ann", "HSIL"),
        (1, " ann", "LSIL"),
        (2, "Bo", "(cannot judge)"),
    ]
    with gynlens.review(folder) as server:
        for row, reader, value in calls:
            ask(
                f"{server.url}api/cases/0-{row}/decisions", {"kind": "call", "value": value, "reader": reader}
            )
        assert ask(server.url + "api/progress")[1]["0-0"] == "disputed"
    assert pd.read_csv(gynlens.export(folder).cohort)[["label", "reviewed_by"]].to_numpy().tolist() == [
        ["LSIL", "Ann"]
    ]


def test_a_rejected_lesion_leaves_the_exported_mask_and_the_other_stays(results, ask):
    folder = results("lesion")
    row = pd.read_csv(folder / "results.csv").iloc[0]
    mask = np.zeros(Image.open(folder / row["mask"]).size[::-1], np.uint8)
    mask[10:30, 10:30] = mask[50:70, 40:70] = 255
    Image.fromarray(mask).save(folder / row["mask"])
    write_geojson(
        folder / row.objects, [(shapely.box(11, 11, 29, 30), {}), (shapely.box(40, 50, 70, 70), {})], [], 1
    )
    with gynlens.review(folder) as server:
        for decision in (
            {"kind": "object", "object": 0, "value": "(rejected)"},
            {"kind": "call", "value": "HSIL"},
        ):
            assert ask(server.url + "api/cases/0-0/decisions", decision | {"reader": "Ann"})[0] == 200
    cohort = gynlens.export(folder).cohort
    exported = pd.read_csv(cohort).iloc[0]
    mask[:40] = 0
    assert (read_lesion_mask(cohort.parent / exported["mask"], exported.image) == (mask > 0)).all()


def test_cells_come_back_from_their_rings_as_points(results):
    folder, centres = results("cytology"), np.random.default_rng(0).uniform(0, 9e4, (200, 2))
    write_geojson(folder / "objects/000001.geojson", [(p, {}) for p in shapely.points(centres)], [], 0.2431)
    found = np.array([item["point"] for item in findings.objects(Screening(folder).cases[0])])
    assert found == pytest.approx(np.c_[centres, np.full(200, 7 / 0.2431)], abs=0.06)


def test_ctrl_c_is_the_ordinary_end_of_a_review(results):
    command = [sys.executable, "-c", NO_TORCH, "review", results("grade")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        server.stdout.readline()
        server.send_signal(signal.SIGINT)
        assert "decisions are saved" in server.stdout.read()
    assert server.returncode == 0


def test_a_name_that_could_save_nothing_is_refused_at_the_start(results):
    with pytest.raises(gynlens.InputError, match="60 characters"):
        gynlens.review(results("grade"), reader="x" * 61)


@pytest.fixture
def with_columns(stored, tmp_path):
    """A screening of copies of the stored photographs, from a table with further columns."""
    table = pd.read_csv(stored / "grade/new.csv").assign(age=41, score=7, reader_ann="HSIL")
    table["image"] = [shutil.copy(stored / "grade" / image, tmp_path) for image in table.image]
    table.to_csv(tmp_path / "t.csv", index=False)
    return gynlens.screen(stored / "grade/run", tmp_path / "t.csv", tmp_path / "out").folder


def decided(folder, *decisions):
    """Export after Ann's decisions, each a row, a kind, a value and an object."""
    screening = Screening(folder)
    for row, kind, value, item in decisions:
        screening.store.add(row, screening.rows[row]["image"], "Ann", kind, value, item, 1)
    return gynlens.export(folder)


def test_the_cohort_keeps_the_tables_own_columns_and_none_of_the_models(with_columns):
    row = pd.read_csv(decided(with_columns, (0, "call", "LSIL", None)).cohort).iloc[0]
    assert (row.age, row.score, row.label) == (41, 7, "LSIL")
    assert not {"call", "truth", "heatmap", "status"} & set(row.index)


def test_a_label_is_not_given_to_a_file_that_replaced_the_one_reviewed(with_columns):
    Image.new("RGB", (64, 64)).save(Screening(with_columns).rows[0]["image"])
    exported = decided(with_columns, (0, "call", "LSIL", None))
    assert exported.cohort is None
    assert "has changed" in exported.notes[-1]


def test_an_earlier_studys_reads_stay_apart_from_this_ones(with_columns):
    reads = read_table(decided(with_columns, (0, "read", "normal", None)).reads)
    assert list(reads.reader_ann[:2]) == ["normal", ""]
    assert set(reads.input_reader_ann) == {"HSIL"}


def test_export_says_how_to_train_with_the_models_own_treatment_line(results):
    folder = results("grade")
    calls = [(row, "call", name, None) for row, name in enumerate(["normal", "LSIL", "HSIL"])]
    assert "--classes" not in decided(folder, *calls).notes[-1]
    summary = json.loads((folder / "screening.json").read_text()) | {"positive": ["LSIL", "HSIL"]}
    (folder / "screening.json").write_text(json.dumps(summary))
    assert '--classes "normal,LSIL,HSIL" --positive "LSIL,HSIL"' in decided(folder).notes[-1]


def test_a_missed_slide_does_not_teach_that_all_its_objects_are_benign(results):
    folder = results("cytology")
    benign = {"call": "benign", "score": 0.1, "uncertain": False}
    boxes = [(shapely.box(x, 0, x + 9, 9), benign) for x in (0, 20)]
    write_geojson(folder / "objects/000001.geojson", boxes, [], 1)

    def names(*decisions):
        drawn = json.loads(decided(folder, *decisions).cohort.with_name("000001.geojson").read_text())
        return [feature["properties"]["classification"]["name"] for feature in drawn["features"]]

    assert names((0, "call", "malignant", None)) == ["Ignore*", "Ignore*"]
    assert names((0, "object", "malignant", 1)) == ["benign", "malignant"]


def test_corrections_without_a_call_are_not_dropped_in_silence(results):
    assert "has corrections" in decided(results("cytology"), (0, "object", "(rejected)", 0)).notes[-1]


@pytest.mark.parametrize("job", ["lesion", "cytology"])
def test_a_table_of_earlier_results_lends_no_case_anothers_evidence(job, results, stored, ask, tmp_path):
    earlier = pd.read_csv(results(job) / "results.csv").sort_values("objects")
    stale = {"chance_map": "pictures/000001-overlay.jpg", "gallery": "pictures/000001-gallery.jpg"}
    table = earlier[:2].assign(image=[stored / job / earlier.image.iloc[0], "missing.jpg"], **stale)
    table.to_csv(tmp_path / "again.csv", index=False)
    again = gynlens.screen(stored / job / "model", tmp_path / "again.csv", tmp_path / "o", precision="fp32")
    with gynlens.review(again) as server:
        details = ask(server.url + "api/cases/0-1")[1]
    assert details["evidence"] == []
    assert not {"objects_found", "unpaired"} & set(details["facts"])


def test_a_cohort_of_a_model_without_grades_has_masks_and_no_label(results):
    folder = results("lesion")
    summary = json.loads((folder / "screening.json").read_text())
    presence = {"classes": ["no lesion", "lesion"], "positive": ["lesion"]}
    (folder / "screening.json").write_text(json.dumps(summary | presence))
    row = int(pd.read_csv(folder / "results.csv").lesions.idxmax())
    cohort = decided(folder, (row, "call", "no lesion", None)).cohort
    exported = pd.read_csv(cohort).iloc[0]
    assert "label" not in exported
    assert not read_lesion_mask(cohort.parent / exported["mask"], exported.image).any()
