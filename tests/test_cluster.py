"""On a real Ray cluster of two nodes, on loopback."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import gynlens
from gynlens.phantoms import cervix

pytest.importorskip("ray")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Ray clusters are for Linux")

STORED = Path(__file__).with_name("stored")
LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
CLUSTER = """
import sys
from ray._private.node import Node
from ray.cluster_utils import Cluster

# Even with usage reports off, this process of the head's would ask which cloud it is on.
assert Node.start_api_server
Node.start_api_server = lambda *_, **__: None
cluster = Cluster()
for _ in range(2):
    cluster.add_node(num_cpus=1, num_gpus=0, node_ip_address="127.0.0.1", object_store_memory=10**8)
print("at", cluster.address, flush=True)
sys.stdin.read()
cluster.shutdown()
"""


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch:
        for name, value in LOOPBACK.items():
            patch.setenv(name, value)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", CLUSTER], start_new_session=True, **pipes) as head:
            head.address = next(line.split()[1] for line in head.stdout if line.startswith("at "))
            yield head


def busy_workers(cluster):
    """Those of this cluster alone."""
    found = subprocess.run(
        ["pgrep", "-s", str(cluster.pid), "-f", "^ray::_task"], capture_output=True, check=False
    )
    return [int(pid) for pid in found.stdout.split()]


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_screening_loses_and_doubles_nothing_when_a_worker_is_killed(cluster, cli, tmp_path):
    table = cervix.write_cohort(tmp_path / "new.csv", range(300, 360))
    (tmp_path / "images/synthetic-300-1.jpg").write_bytes(b"")
    arguments = ("screen", STORED / "lesion/model", table, "-o")
    with ThreadPoolExecutor(1) as pool:
        spread = pool.submit(cli, *arguments, tmp_path / "there", "--ray", cluster.address)
        while not (
            spread.done() or (any(tmp_path.glob("there/masks/*.png")) and (busy := busy_workers(cluster)))
        ):
            time.sleep(0.01)
        assert not spread.done(), spread.result().stderr
        os.kill(busy[0], signal.SIGKILL)
    assert spread.result().returncode == cli(*arguments, tmp_path / "here").returncode == 3
    assert files_of(tmp_path / "there") == files_of(tmp_path / "here")


def test_folds_and_repeats_give_what_one_machine_gives(cluster, cli, tmp_path):
    settings = ("pretrained=false", "encoder=test_resnet", "depth=2", "size=32", "epochs=2", "precision=fp32")
    options = ["--folds", 2, *(f"--set={setting}" for setting in settings)]
    cohort, one_core = STORED / "grade/cohort.csv", os.environ | {"OMP_NUM_THREADS": "1"}
    commands = {
        "validation.csv": ["train", "grade", cohort],
        "predictions.csv": ["compare", "grade", "--cohort", cohort, "--repeats", 2, "--curve", 1],
    }
    for table, command in commands.items():
        here, there = (tmp_path / command[0] / name for name in ("here", "there"))
        with ThreadPoolExecutor(2) as pool:
            local = pool.submit(cli, *command, *options, "-o", here, env=one_core)
            spread = cli(*command, *options, "-o", there, "--ray", cluster.address, env=one_core)
        assert (local.result().returncode, spread.returncode) == (0, 0), spread.stderr
        assert "Fold 1 of 2" in local.result().stderr
        assert "Fold 1 of 2" not in spread.stderr
        pd.testing.assert_frame_equal(pd.read_csv(here / table), pd.read_csv(there / table), check_exact=True)
    assert (pd.read_csv(there / "ablation.csv").seconds > 0).all()


def test_no_cluster_is_started_for_the_user(tmp_path):
    with pytest.raises(gynlens.InputError, match="running cluster"):
        gynlens.screen(STORED / "grade/run", STORED / "grade/new.csv", tmp_path, ray="local")
