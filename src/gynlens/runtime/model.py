"""The model folder: all that screening needs, and nothing that names a patient."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.numpy import load_file

from gynlens import __version__, tasks, terminal
from gynlens.errors import InputError
from gynlens.files import digest, plain, write_json
from gynlens.runtime.decision import Decision
from gynlens.runtime.engine import Engine, Precision, probe_image, runs_here
from gynlens.runtime.gate import Gate

FORMAT_VERSION = 1
MANIFEST = "model.json"
GATE = "gate.safetensors"
_CHECKSUM = "checksum"  # Of the rest of the manifest. The first release wrote none.


class Network(BaseModel):
    """One exported network, with what it should make of the probe image at its precision."""

    precision: Precision
    probe: list[float]


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    gynlens_version: str = __version__
    job: str
    recipe: dict[str, Any]
    fitted: dict[str, Any] = {}  # What the job fitted besides the networks and the decision.
    decision: Decision
    networks: dict[str, Network]
    headline: str
    warnings: list[str]
    files: dict[str, str]  # The SHA-256 of each other file.


@dataclass(frozen=True)
class Model:
    folder: Path
    manifest: Manifest
    precision: Literal["auto", "fp32"] = "auto"
    running: dict[str, str] = field(default_factory=dict)  # The precision of each engine made.

    def gate(self) -> Gate:
        try:
            return Gate(**load_file(self.folder / GATE))
        except (SafetensorError, TypeError) as error:
            raise self.unusable(f"{GATE} cannot be read ({error}).") from error

    def engine(self, name: str, shape: Sequence[int]) -> Engine:
        """Compile a network, at fp32 if this processor lacks the stored precision or gets the probe wrong."""
        network = self.manifest.networks[name]
        precision = network.precision if self.precision == "auto" else "fp32"
        if not runs_here(precision):
            terminal.say(f"This processor has no {precision}, so fp32 is used.")
            precision = "fp32"
        engine = self._compile(name, precision, shape)
        if precision != "fp32" and not _matches(_samples(engine, shape), network.probe):
            terminal.say(f"This processor computes {precision} differently, so fp32 is used.")
            engine = self._compile(name, "fp32", shape)
        self.running[name] = engine.precision
        return engine

    def _compile(self, name: str, precision: Precision, shape: Sequence[int]) -> Engine:
        try:
            return Engine(self.folder / name, precision, shape)
        except RuntimeError as error:
            raise self.unusable(f"its {name} cannot be compiled.\n{error}") from error

    def unusable(self, fault: str) -> InputError:
        """The error for a model whose checksums hold, but which this version cannot make sense of."""
        return InputError(f"The model in {self.folder} is damaged, or needs a newer gynlens: {fault}")

    def require_listed(self, names: Iterable[str]) -> None:
        """A file is loaded only if its checksum was checked."""
        if unlisted := [name for name in names if name not in self.manifest.files]:
            raise _damaged(self.folder, f"{MANIFEST} does not list {', '.join(unlisted)}")


def probe(engine: Engine, shape: Sequence[int]) -> list[float]:
    """A sample of each of the network's outputs for the probe image, end to end."""
    return [round(float(value), 4) for values in _samples(engine, shape).values() for value in values]


def _samples(engine: Engine, shape: Sequence[int]) -> dict[str, np.ndarray]:
    outputs = engine(np.broadcast_to(probe_image(shape[1], shape[2])[..., np.arange(shape[3]) % 3], shape))
    first = {name: outputs[name][0].ravel() for name in sorted(outputs)}
    return {name: values[:: len(values) // 32 + 1] for name, values in first.items()}


def _matches(samples: Mapping[str, np.ndarray], stored: Sequence[float]) -> bool:
    """Each output is held to its own size, and each logit too, so that none hides behind a larger one."""
    *starts, total = np.cumsum([len(values) for values in samples.values()])
    if total != len(stored):
        return False
    return all(
        np.allclose(found, expected, rtol=0.02, atol=0.1)
        if name == "logits"
        else np.linalg.norm(found - expected) <= 0.05 * np.linalg.norm(expected) + 1e-3
        for (name, found), expected in zip(samples.items(), np.split(np.array(stored), starts), strict=True)
    )


def write_manifest(folder: Path, manifest: Mapping[str, Any]) -> None:
    write_json(folder / MANIFEST, {**manifest, _CHECKSUM: _checksum(manifest)})


def _checksum(manifest: Mapping[str, Any]) -> str:
    """Of the values, so that other line ends or indentation are no damage."""
    values = {key: value for key, value in plain(manifest).items() if key != _CHECKSUM}
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def open_model(location: str | Path, precision: Literal["auto", "fp32"] = "auto") -> Model:
    """Open a run folder or its model folder, and check that it is whole."""
    if precision not in ("auto", "fp32"):
        raise InputError(f"The precision is {precision!r}; it must be auto or fp32.")
    folder = next((f for f in (Path(location) / "model", Path(location)) if (f / MANIFEST).is_file()), None)
    if folder is None:
        raise InputError(
            f"{location} holds no model. Give a finished run's folder, or its model folder. "
            "If training was stopped, give the same train command again."
        )
    model = Model(folder, _read_manifest(folder), precision)
    model.require_listed([GATE, *_network_files(model.manifest)])
    for name, expected in model.manifest.files.items():
        if not re.fullmatch(r"\w[\w.-]*", name):
            raise _damaged(folder, f"{MANIFEST} lists {name!r}, which is not a file of this folder")
        if not (folder / name).is_file():
            raise _damaged(folder, f"{name} is missing")
        if digest(folder / name) != expected:
            raise _damaged(folder, f"{name} has changed")
    return model


def _read_manifest(folder: Path) -> Manifest:
    try:
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"The model in {folder} has format {stored['format_version']}, and this gynlens reads "
                f"up to {FORMAT_VERSION}. Upgrade gynlens."
            )
        manifest = Manifest.model_validate(stored)
    except (ValueError, KeyError, TypeError):
        raise _damaged(folder, f"{MANIFEST} cannot be read") from None
    if _CHECKSUM in stored and stored[_CHECKSUM] != _checksum(stored):
        raise _damaged(folder, f"{MANIFEST} has changed since training")
    if manifest.job not in tasks.JOBS:
        raise InputError(
            f"The model in {folder} is for the job {manifest.job!r}, and this gynlens knows "
            f"{', '.join(tasks.JOBS)}. Upgrade gynlens."
        )
    return manifest


def _network_files(manifest: Manifest) -> list[str]:
    return [
        name + suffix
        for name, network in manifest.networks.items()
        for suffix in (".onnx", *((".int8.xml", ".int8.bin") if network.precision == "int8" else ()))
    ]


def _damaged(folder: Path, fault: str) -> InputError:
    return InputError(f"The model in {folder} is damaged: {fault}. Copy the folder again.")
