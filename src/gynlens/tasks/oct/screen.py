"""Screen one OCT volume or patch."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

import numpy as np

from gynlens.cohort.cases import Case
from gynlens.errors import RefusedError, UnreadableError
from gynlens.images.photograph import SUFFIXES
from gynlens.images.volume import frame_files, read_volume
from gynlens.runtime.decision import Row
from gynlens.runtime.drift import CUES
from gynlens.runtime.engine import Outputs
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Model
from gynlens.runtime.runner import Screener
from gynlens.tasks.oct import clock, evidence
from gynlens.tasks.oct.judging import Fitted, Verdict
from gynlens.tasks.oct.looking import Looked, look
from gynlens.tasks.oct.pixels import Scan, prepare, require_tissue


class JobScreener(Screener):
    suffixes = SUFFIXES
    threads = 2  # One volume is read while another's frames fill the cores.
    template = "screening-oct.html"

    def __init__(self, model: Model, mpp: float | None) -> None:
        fitted = Fitted(**model.manifest.fitted)
        self.geometry, self.rules, self.decision = fitted.geometry, fitted.rules, fitted.rules.decision
        self.shared = model.manifest.recipe["network"]["shared"]
        self.gate = model.gate()
        square = (1, self.geometry.size, self.geometry.size, 1)
        engine = model.engine("classifier", square)
        self._engine = lru_cache(maxsize=4)(
            lambda shape: engine if shape == square else engine.reshaped(shape)
        )

    def select(self, cases: Sequence[Case]) -> Sequence[Case]:
        """Loose files that are all the frames of a folder become one volume."""
        folders = defaultdict(set)
        for case in (case for case in cases if case.row is None):
            folders[case.path.parent].add(case.path)
        volumes = {folder: min(files) for folder, files in folders.items() if self._are_frames(folder, files)}
        return [
            replace(case, image=str(PurePosixPath(case.image).parent), path=case.path.parent)
            if framed
            else case
            for case in cases
            if not (framed := case.row is None and case.path.parent in volumes)
            or case.path == volumes[case.path.parent]
        ]

    def _are_frames(self, folder: Path, files: set[Path]) -> bool:
        """A numbered series of 2D images that are named as frames, or are wider than a patch."""
        names = [re.split(r"(\d+)", path.name.lower()) for path in files]
        differing = sum(len(set(parts)) > 1 for parts in zip(*names, strict=False))
        if (
            len({tuple(name[::2]) for name in names}) > 1
            or differing != 1
            or files != set(frame_files(folder))
        ):
            return False
        named = bool(re.search("frame|slice|b-?scan", "".join(names[0])))
        for file in sorted(files):
            with suppress(UnreadableError):  # It then fails the whole volume.
                first = read_volume(file)
                return first.is_patch and first.frames.shape[2] > self.geometry.width * (
                    1.05 if named else 1.3
                )
        return False

    def __call__(self, case: Case, folder: Path, name: str) -> Row:
        scan, looked, verdict, cues = self.examine(case.path)
        row = verdict.row | {"kind": "patch" if scan.is_patch else "volume", "position": clock.position(case)}
        called = self.decision.classes.index(verdict.row["call"])
        return row | evidence.write(folder, name, scan, looked, verdict, called) | {CUES: cues}

    def examine(self, path: Path) -> tuple[Scan, Looked, Verdict, np.ndarray]:
        scan = prepare(read_volume(path), self.geometry)
        require_tissue(scan)
        looked = look(scan, self._run, self.shared)
        admitted, cues = self._admit(scan, looked)
        return scan, looked, self.rules.judge(looked.logits, scan.contact & admitted), cues

    def _run(self, images: np.ndarray) -> Outputs:
        return self._engine(images.shape)(images)

    def _admit(self, scan: Scan, looked: Looked) -> tuple[np.ndarray, np.ndarray]:
        """The frames that the gate admits, and their cues. It refuses the scan if it objects to most."""
        objections, cues = {}, []
        for frame in np.flatnonzero(scan.contact.any(axis=1)):
            passes = np.arange(1) if self.shared else np.flatnonzero(scan.contact[frame])
            quality = measure_quality(scan.strips[frame, ..., None])
            embedding = looked.embeddings[frame, passes].mean(axis=0)
            objections[frame] = self.gate.objection(quality, embedding)
            cues.append(self.gate.cues(quality, embedding))
        objected = [frame for frame, text in objections.items() if text]
        if 2 * len(objected) > len(objections):
            kind = Counter(objections[frame].partition(":")[0] for frame in objected).most_common(1)[0][0]
            raise RefusedError(next(text for text in objections.values() if text.startswith(kind)))
        return ~np.isin(np.arange(len(scan.contact)), objected)[:, None], np.median(cues, axis=0)

    def describe_visit(self, rows: Sequence[Row], folder: Path, name: str) -> Row:
        return clock.describe_visit(rows, self.decision.positive, folder, name)
