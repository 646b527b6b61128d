"""Kills, Ctrl-C, full disks and changed inputs. benchmarks/kills.py does the same at random moments."""

import errno
import json
import multiprocessing
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pytest

import gynlens
from gynlens.catalog import load_recipe
from gynlens.cohort.cases import Case
from gynlens.errors import UnreadableError
from gynlens.files import digest, quick_digest, write_text
from gynlens.output import claim
from gynlens.parallel import threaded
from gynlens.runtime import sources
from gynlens.runtime.engine import CORE
from gynlens.tasks.grade import screen as grading
from gynlens.training.intake import take_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These use POSIX signals and limits")

STORED = Path(__file__).with_name("stored")
GRADE = STORED / "grade"
MODELS = {"grade": "run", "lesion": "model", "oct": "model", "cytology": "model"}
BRIEF = {"pretrained": False, "encoder": "test_resnet", "depth": 1, "size": 48, "epochs": 3}
BRIEF |= {"precision": "fp32"}

# Signals the process just before a file whose name ends so would take its place.
SIGNAL_AT = """
import os, sys
def watch(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith({name!r}):
        os.kill(os.getpid(), {how})
sys.addaudithook(watch)
"""


def checksums(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder): digest(path) for path in files if path.name != ".lock"}


def screening(job):
    return STORED / job / MODELS[job], STORED / job / "new.csv"


@contextmanager
def room_for(size):
    """No file of this process can grow beyond `size` bytes."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def alter(path):
    """Change a byte, and keep the size and the date."""
    stat, data = path.stat(), bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def test_screening_survives_a_kill_a_ctrl_c_and_a_full_disk(cli, tmp_path):
    whole = gynlens.screen(*screening("grade"), tmp_path / "whole")
    command = ("screen", *screening("grade"), "-o", tmp_path / "out")
    killed = cli(*command, prelude=SIGNAL_AT.format(name="2.jpg", how=int(signal.SIGKILL)))
    assert killed.returncode == -signal.SIGKILL
    full = cli(*command, prelude="import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))")
    assert (full.returncode, "Traceback" in full.stderr) == (2, False)
    assert full.stderr.splitlines()[-1].startswith("Error: The disk is full")
    stopped = cli(*command, prelude=SIGNAL_AT.format(name="patients.csv", how=int(signal.SIGINT)))
    assert (stopped.returncode, "Traceback" in stopped.stderr) == (130, False)
    assert stopped.stderr.splitlines()[-1] == "Stopped. Give the same command again to carry on."
    assert checksums(gynlens.screen(*screening("grade"), tmp_path / "out").folder) == checksums(whole.folder)


@pytest.mark.parametrize("job", MODELS)
def test_a_full_disk_stops_screening_and_fails_no_case(job, tmp_path, capsys):
    whole = checksums(gynlens.screen(*screening(job), tmp_path / "whole").folder)
    for size in (0, 1000, 4000):
        with pytest.raises(OSError, match="too large"), room_for(size):
            gynlens.screen(*screening(job), tmp_path / "out")
        shown = {n: found for n, found in checksums(tmp_path / "out").items() if not n.name.startswith(".")}
        assert {name for name, _ in shown.items() - whole.items()} <= {Path("gynlens.json")}
    assert checksums(gynlens.screen(*screening(job), tmp_path / "out").folder) == whole


@pytest.mark.parametrize("disguise", [RuntimeError, UnreadableError])
def test_a_full_disk_behind_another_error_fails_no_case(disguise, tmp_path, monkeypatch):
    def write(*_):
        raise disguise from OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(grading, "write_jpeg", write)
        gynlens.screen(*screening("grade"), tmp_path)
    assert gynlens.screen(*screening("grade"), tmp_path).complete


def test_a_damaged_journal_is_redone_from_the_damage(tmp_path):
    whole = checksums(gynlens.screen(*screening("grade"), tmp_path).folder)
    record = json.loads((tmp_path / "gynlens.json").read_bytes())
    (tmp_path / "gynlens.json").write_text(json.dumps(record | {"finished": False}))
    (tmp_path / ".journal.jsonl").write_bytes(b'\0\0\0"}\n{"status": "failed"}\n')
    assert checksums(gynlens.screen(*screening("grade"), tmp_path).folder) == whole


def train(folder):
    return gynlens.train("grade", GRADE / "cohort.csv", folder, folds=1, settings=BRIEF)


def test_training_survives_full_disks_and_stops_at_its_end(tmp_path, monkeypatch, capsys):
    from gynlens.training import conduct, loop

    whole, run = checksums(train(tmp_path / "whole").folder), tmp_path / "run"
    with pytest.raises(OSError, match="too large"), room_for(5000):  # In the image cache.
        train(run)
    save = loop._save

    def cramped(path, network, optimizer, epochs):
        with room_for(5000 if epochs == 2 else 2**30):
            save(path, network, optimizer, epochs)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="too large"):
        patch.setattr(loop, "_save", cramped)
        train(run)
    last = conduct.conduct
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # The model is in place, unrecorded.
        patch.setattr(conduct, "conduct", lambda *arguments: sys.exit(last(*arguments)))
        train(run)
    assert checksums(train(run).folder) == whole
    (run / "work").mkdir()  # As a kill before the clean-up leaves it.
    (run / "work/images.npy").touch()
    assert checksums(train(run).folder) == whole
    shutil.rmtree(run / "model")
    with pytest.raises(gynlens.InputError, match=r"has lost model/model\.json"):
        train(run)


@pytest.mark.parametrize("short", [1, 100, 50_000, 90_000])
def test_openvino_leaves_nothing_on_a_full_disk(short, tmp_path):
    from gynlens.training.export import save_openvino

    network = CORE.read_model(GRADE / "run/model/classifier.int8.xml")
    save_openvino(network, tmp_path / "a.xml")
    size, before = max(path.stat().st_size for path in tmp_path.iterdir()), checksums(tmp_path)
    with pytest.raises(OSError, match="could not write") as caught, room_for(size - short):
        save_openvino(network, tmp_path / "b.xml")
    assert (caught.value.errno, checksums(tmp_path)) == (errno.ENOSPC, before)


def test_an_array_on_disk_takes_its_room_at_once(tmp_path):
    from gynlens.training.classifying import disk_array

    with pytest.raises(OSError, match="too large"), room_for(5000):
        disk_array(tmp_path / "maps", (3, 1000), np.float16)
    assert not list(tmp_path.iterdir())
    array = disk_array(tmp_path / "maps", (3, 1000), np.float16)
    array[2] = 1
    assert array.sum(axis=1).tolist() == [0, 0, 1000]


def test_a_signal_is_handled_after_engines_were_freed_in_any_order(cli):
    prelude = f"""
import signal, sys
from pathlib import Path
from gynlens.runtime.engine import Engine
first, second = (Engine(Path({str(GRADE / "run/model/classifier")!r}), "fp32") for _ in range(2))
del first, second
signal.signal(signal.SIGINT, lambda *_: sys.exit(130))
signal.raise_signal(signal.SIGINT)
"""
    assert cli(prelude=prelude).returncode == 130


def test_ctrl_c_does_not_wait_for_the_rest_of_a_slide():
    tiles = []

    def tile(number):
        tiles.append(number)
        if number == 20:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        time.sleep(0.01)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        list(threaded(lambda slide: list(threaded(tile, range(3000), 2)), range(3), 1))
    signal.signal(signal.SIGINT, usual)
    assert len(tiles) < 500


@pytest.mark.parametrize("name", ["images/synthetic-103-1.jpg", "masks/synthetic-103-1.png"])
@pytest.mark.parametrize("room", [2000, 2**30], ids=["stopped", "finished"])
def test_an_input_changed_to_the_same_size_and_date_is_noticed(name, room, tmp_path, capsys):
    data = shutil.copytree(STORED / "lesion", tmp_path / "data")
    with suppress(OSError), room_for(room):
        gynlens.screen(data / "model", data / "new.csv", tmp_path / "out")
    alter(data / name)
    with pytest.raises(gynlens.InputError, match="differs in: inputs"):
        gynlens.screen(data / "model", data / "new.csv", tmp_path / "out")


@pytest.mark.parametrize(
    ("job", "image", "columns", "changed"),
    [
        ("cytology", "a.mrxs", {}, "a/Data0001.dat"),
        ("cytology", "a[1].vms", {}, "a[1](0,1).jpg"),
        ("cytology", "series/1.dcm", {}, "series/2.DCM"),
        ("oct", "frames", {}, "frames/2.png"),
        ("lesion", "a.jpg", {"before": "b.jpg"}, "b.jpg"),
        ("lesion", "a.jpg", {"points": "b.csv"}, "b.csv"),
    ],
)
def test_every_file_that_a_case_is_read_from_counts(job, image, columns, changed, tmp_path):
    write_text(tmp_path / changed, "pixels")
    (tmp_path / image).touch()
    named = sources.named_files([Case(2, "p", "", image, tmp_path / image, "", columns, folder=tmp_path)])
    before = sources.contents(named + sources.parts(named, job))
    alter(tmp_path / changed)
    assert sources.contents(named + sources.parts(named, job)) != before


@pytest.mark.parametrize("size", [1, 2**19, 2**19 + 1, 3 * 2**19 - 1])
def test_the_quick_digest_reads_a_small_file_to_its_end(size, tmp_path):
    (tmp_path / "a").write_bytes(bytes(size))
    (tmp_path / "b").write_bytes(bytes(size - 1) + b"1")
    assert quick_digest(tmp_path / "a") != quick_digest(tmp_path / "b")


def test_a_recipes_weights_file_counts_by_its_content(tmp_path):
    (tmp_path / "w").write_text("weights")
    recipe = load_recipe("grade", BRIEF | {"weights": str(tmp_path / "w")})
    intake = take_in(recipe, GRADE / "cohort.csv", None, None)
    before = intake.identity([recipe])
    alter(tmp_path / "w")
    assert intake.identity([recipe]) != before


def test_finished_results_that_were_deleted_are_not_reported_as_there(tmp_path):
    gynlens.screen(*screening("grade"), tmp_path).table.unlink()
    with pytest.raises(gynlens.InputError, match=r"has lost results\.csv"):
        gynlens.screen(*screening("grade"), tmp_path)


def test_a_damaged_training_record_is_an_error(tmp_path):
    run = shutil.copytree(GRADE / "run", tmp_path / "run")
    (run / "trained-on.json").write_text("{")
    with pytest.raises(gynlens.InputError, match=r"trained-on\.json is damaged"):
        gynlens.screen(run, GRADE / "new.csv", tmp_path / "out")


def test_a_spawned_worker_trains_and_screens_but_not_into_a_folder_in_use(tmp_path):
    """A pool's workers may start no processes of their own."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        options = {"folds": 1, "settings": BRIEF}
        run = pool.apply(gynlens.train, ("grade", GRADE / "cohort.csv", tmp_path / "run"), options)
        assert pool.apply(gynlens.screen, (run, GRADE / "new.csv", tmp_path / "out")).table.exists()
        with claim(tmp_path / "busy", "screen", {}), pytest.raises(gynlens.InputError, match="Another"):
            pool.apply(gynlens.screen, (run, GRADE / "new.csv", tmp_path / "busy"))
