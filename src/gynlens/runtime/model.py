"""The model folder: all that screening needs, and nothing that names a patient."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel
from safetensors.numpy import load_file

from gynlens import __version__, terminal
from gynlens.errors import InputError
from gynlens.files import digest
from gynlens.runtime.decision import Decision
from gynlens.runtime.engine import Engine, Precision, probe_image
from gynlens.runtime.gate import Gate

FORMAT_VERSION = 1
MANIFEST = "model.json"
GATE = "gate.safetensors"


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
    running: dict[str, Precision] = field(default_factory=dict)  # The precision of each engine made.

    def gate(self) -> Gate:
        return Gate(**load_file(self.folder / GATE))

    def engine(self, name: str, shape: Sequence[int]) -> Engine:
        """Compile a network, at fp32 if this processor gets the probe wrong at the stored precision."""
        network = self.manifest.networks[name]
        engine = Engine(self.folder / name, network.precision if self.precision == "auto" else "fp32", shape)
        if engine.precision != "fp32":
            error = np.linalg.norm(np.subtract(probe(engine, shape), network.probe))
            if not error <= 0.05 * np.linalg.norm(network.probe):
                terminal.say(f"This processor computes {engine.precision} differently, so fp32 is used.")
                engine = Engine(self.folder / name, "fp32", shape)
        self.running[name] = engine.precision
        return engine


def probe(engine: Engine, shape: Sequence[int]) -> list[float]:
    """A sample of each of the network's outputs for the probe image."""
    outputs = engine(np.broadcast_to(probe_image(shape[1], shape[2])[..., np.arange(shape[3]) % 3], shape))
    first = [outputs[name][0].ravel() for name in sorted(outputs)]
    return [round(float(value), 4) for values in first for value in values[:: len(values) // 32 + 1]]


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
    damaged = f"The model in {folder} is damaged"
    try:
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"The model in {folder} has format {stored['format_version']}, and this gynlens reads "
                f"up to {FORMAT_VERSION}. Upgrade gynlens."
            )
        manifest = Manifest.model_validate(stored)
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{damaged}: {MANIFEST} cannot be read. Copy the folder again.") from None
    for name, expected in manifest.files.items():
        if not (folder / name).is_file() or digest(folder / name) != expected:
            raise InputError(f"{damaged}: {name} is missing or changed. Copy the folder again.")
    return Model(folder, manifest, precision)
