"""Spread work that releases the interpreter lock, such as decoding and inference, over the cores."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_ALLOWED = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
CORES = int(os.environ.get("GYNLENS_THREADS") or _ALLOWED)
SHARED = CORES < _ALLOWED  # Other processes are using the rest.

_thread = threading.local()  # A worker's `ends`: an event for its own pool, and for each that it serves.


class _Abandoned(BaseException):
    """Nobody waits for this work any more."""


def threaded(function: Callable[[T], R], items: Iterable[T], threads: int = CORES + 1) -> Iterator[R]:
    """Like `map`, and only a few items ahead of its consumer, so that memory stays bounded.

    When the consumer stops, so does any `threaded` within `function`: Ctrl-C does not wait for a whole slide.
    """
    pending: deque[Future[R]] = deque()
    ends = [*getattr(_thread, "ends", ()), threading.Event()]

    def work(item: T) -> R:
        if any(end.is_set() for end in ends):
            raise _Abandoned
        _thread.ends = ends
        return function(item)

    pool = ThreadPoolExecutor(threads)
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        ends[-1].set()
        pool.shutdown(cancel_futures=True)
