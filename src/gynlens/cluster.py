"""Spread work over a running Ray cluster whose machines share this one's storage."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from gynlens import __version__
from gynlens.cohort.paths import exists
from gynlens.errors import InputError
from gynlens.extras import require_cluster_extra

T = TypeVar("T")
R = TypeVar("R")

_MOST_CORES = 4  # For one task. Past that, more tasks use a machine better than more threads.
_RETRIES = 5
_AHEAD = 8  # Tasks sent for each that can run, so that one long slide leaves no machine idle.


@dataclass(frozen=True)
class Cluster:
    cores: int  # Of each task.
    gpus: int
    slots: int  # Tasks that can run at once.

    def map(self, function: Callable[[T], R], items: Iterable[T], folder: Path) -> Iterator[R]:
        """Like `map`. A task whose worker dies runs again, so `function` must be safe to repeat."""
        import ray

        remote: Any = ray.remote(num_cpus=self.cores, num_gpus=self.gpus, max_retries=_RETRIES)(_task)
        threads = dict.fromkeys(("GYNLENS_THREADS", "OMP_NUM_THREADS"), str(self.cores))
        remote = remote.options(runtime_env={"env_vars": threads})
        shared, pending = ray.put(function), deque[Any]()
        try:
            for item in items:
                pending.append(remote.remote(shared, item, folder, __version__))
                if len(pending) > _AHEAD * self.slots:
                    yield ray.get(pending.popleft())
            while pending:
                yield ray.get(pending.popleft())
        except ray.exceptions.RayTaskError as error:
            raise error.cause from error
        except ray.exceptions.RayError as error:
            raise InputError(
                f"The cluster failed: {error}\nGive the same command again to carry on."
            ) from error
        finally:
            for task in pending:
                ray.cancel(task, force=True)


def _task(function: Callable[[T], R], item: T, folder: Path, version: str) -> R:
    if version != __version__:
        raise InputError(
            f"A worker has gynlens {__version__}, and this machine has {version}. Install the same."
        )
    require_visible([folder])
    return function(item)


def require_visible(paths: Iterable[Path]) -> None:
    """On a worker: that it has the files which the machine that sent its task has."""
    if unseen := [path for path in paths if not exists(path)]:
        raise InputError(
            f"A worker cannot see {unseen[0]}. All machines need the same storage at the same path."
        )


@contextmanager
def connect(address: str | None, device: str) -> Iterator[Cluster | None]:
    """None without an `address`. A program that is already connected to Ray keeps that connection."""
    if not address:
        yield None
        return
    require_cluster_extra()
    if address == "local":
        raise InputError("--ray takes a running cluster's HOST:PORT, or auto. Start one with `ray start`.")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    with ExitStack() as stack:
        if not ray.is_initialized():
            try:
                ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
            except (ConnectionError, ValueError) as error:
                raise InputError(f"No Ray cluster answers at {address}: {error}") from None
            stack.callback(ray.shutdown)
        yield _size([node["Resources"] for node in ray.nodes() if node["Alive"]], device)


def _size(nodes: list[dict[str, float]], device: str) -> Cluster:
    gpus = int(device == "cuda")
    nodes = [node for node in nodes if node.get("CPU", 0) >= 1 and node.get("GPU", 0) >= gpus]
    if not nodes:
        raise InputError(f"No machine of the cluster offers a {'GPU' if gpus else 'CPU'}.")
    cores = max(1, int(min(_MOST_CORES, *(node["CPU"] / (node["GPU"] if gpus else 1) for node in nodes))))
    return Cluster(cores, gpus, int(sum(node["GPU"] if gpus else node["CPU"] // cores for node in nodes)))
