"""Export a network at the fastest precision that keeps its calls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from torch import nn

from gynlens import terminal
from gynlens.parallel import threaded
from gynlens.runtime.decision import Decision
from gynlens.runtime.engine import Engine, Outputs, Precision, network_file, runs_here
from gynlens.runtime.model import Network, probe
from gynlens.stats.rater import measure
from gynlens.training.export import export_onnx
from gynlens.training.quantising import quantise
from gynlens.training.study import Split, Study, save_weights

# With the number of first convolutions that int8 spares: none, or the one that reads the pixels.
_FASTEST_FIRST: tuple[tuple[Precision, int], ...] = (("int8", 0), ("int8", 1), ("bf16", 0))
LEAST_AGREEMENT = 0.99
_LEAST_EXPECTED = 0.985
_MOST_AUC_LOSS = 0.005
_QUANTISE_ON = 64
_CHECK_ON = 1000


@dataclass
class _Trial:
    """An exported network, the rows that set its int8 ranges, and other rows to check it on."""

    title: str
    stem: Path
    ranges: np.ndarray
    check: np.ndarray
    reference: list[Any]


class Check(NamedTuple):
    """What a faster precision must keep."""

    digest: Callable[[Outputs, int], Any]  # What matters of one row's outputs.
    compare: Callable[[list[Any], list[Any], np.ndarray], dict[str, Any]]  # Figures, with `passed`.


def export_classifier(
    study: Study, stem: Path, fits: Sequence[tuple[Split, nn.Module]], images: np.ndarray, decision: Decision
) -> tuple[Network, list[Engine], list[dict[str, Any]]]:
    truth = decision.is_positive[study.labels]
    check = Check(
        lambda outputs, _: decision.probabilities(outputs["logits"][0]),
        lambda exact, rounded, rows: compare_calls(np.array(exact), np.array(rounded), truth[rows], decision),
    )
    return export_checked(study, stem, fits, images, check)


def export_checked(
    study: Study, stem: Path, fits: Sequence[tuple[Split, nn.Module]], images: np.ndarray, check: Check
) -> tuple[Network, list[Engine], list[dict[str, Any]]]:
    """Export the last of `fits`. Returns its record, an engine for each precision left, and the checks.

    A network is sure of the images that it learnt from, so they would pass almost any precision. The
    final network is therefore checked together with a fold's, on patients whom that fold never saw.
    """
    terminal.say("Exporting the model")
    allowed = {"int8": ("int8", "bf16"), "bf16": ("bf16",), "fp32": ()}[study.recipe.export.precision]
    candidates = [(name, spared) for name, spared in _FASTEST_FIRST if name in allowed and runs_here(name)]
    if not candidates:
        return *export_exact(fits[-1][1], stem, images.shape[1:]), []
    save_weights(fits[-1][1], stem)
    stems = [study.work / f"{stem.name}-fold", stem][-len(fits) :]
    trials = [_prepare(*fit, at, images, check) for fit, at in zip(fits, stems, strict=True)]
    checks: list[dict[str, Any]] = []
    chosen: Precision = "fp32"
    for precision, spared in candidates:
        if checks and checks[-1]["spared"] >= spared > 0:
            continue
        for trial in trials:
            checks.append(_check(trial, precision, spared, images, check))
            if not checks[-1]["passed"]:
                break
        else:
            chosen = precision
            break
    if chosen != "int8":
        for suffix in (".xml", ".bin"):
            network_file(stem, "int8").with_suffix(suffix).unlink(missing_ok=True)
    shape = (1, *images.shape[1:])
    engine = Engine(stem, chosen, shape)
    engines = [engine] if chosen == "fp32" else [engine, Engine(stem, "fp32", shape)]
    return Network(precision=chosen, probe=probe(engine, shape)), engines, checks


def export_exact(network: nn.Module, stem: Path, shape: Sequence[int]) -> tuple[Network, list[Engine]]:
    """Export a network that will run at fp32."""
    save_weights(network, stem)
    export_onnx(network, stem, shape)
    engine = Engine(stem, "fp32", (1, *shape))
    return Network(precision="fp32", probe=probe(engine, (1, *shape))), [engine]


def run_each(engine: Engine, images: np.ndarray, rows: np.ndarray, output: str) -> np.ndarray:
    """One of the engine's outputs for `images[rows]`, run singly as screening runs them."""
    return np.array(list(threaded(lambda row: engine(images[[row]])[output][0], rows)))


def _prepare(split: Split, network: nn.Module, stem: Path, images: np.ndarray, check: Check) -> _Trial:
    export_onnx(network, stem, images.shape[1:])
    random = np.random.default_rng(split.seed)
    ranges, rest = np.split(random.permutation(split.train), [min(_QUANTISE_ON, len(split.train) // 2)])
    unseen = len(split.test) > 0
    rows = (random.permutation(split.test) if unseen else rest)[:_CHECK_ON]
    title = "a fold's network on unseen patients" if unseen else "the final network on training images"
    reference = _digests(Engine(stem, "fp32", (1, *images.shape[1:])), images, rows, check)
    return _Trial(title, stem, ranges, rows, reference)


def _digests(engine: Engine, images: np.ndarray, rows: np.ndarray, check: Check) -> list[Any]:
    return list(threaded(lambda row: check.digest(engine(images[[row]]), row), rows))


def _check(
    trial: _Trial, precision: Precision, spared: int, images: np.ndarray, check: Check
) -> dict[str, Any]:
    if precision == "int8":
        spared = quantise(trial.stem, images[trial.ranges], spared)
    engine = Engine(trial.stem, precision, (1, *images.shape[1:]))
    figures = check.compare(trial.reference, _digests(engine, images, trial.check, check), trial.check)
    return {
        "precision": precision,
        "spared": spared,
        "checked": trial.title,
        "cases": len(trial.check),
    } | figures


def compare_calls(
    exact: np.ndarray, rounded: np.ndarray, truth: np.ndarray, decision: Decision
) -> dict[str, Any]:
    """How far the `rounded` probabilities keep the calls and the AUC of the `exact` ones."""
    agreement = np.mean(
        decision.calls(exact, decision.threshold) == decision.calls(rounded, decision.threshold)
    )
    before, after = (measure(truth, score=decision.scores(p))["auc"].value for p in (exact, rounded))
    loss = before - after
    expected = _expected_agreement(exact, rounded, decision)
    passed = bool(agreement >= LEAST_AGREEMENT and expected >= _LEAST_EXPECTED and not loss > _MOST_AUC_LOSS)
    return {"agreement": agreement, "expected_agreement": expected, "auc_loss": loss, "passed": passed}


def _expected_agreement(exact: np.ndarray, rounded: np.ndarray, decision: Decision) -> float:
    """Were each case to suffer any of the errors seen. A few cases can all keep their calls by luck."""
    errors = ((rounded + 1e-9) / (exact + 1e-9))[:: len(exact) // 100 + 1]
    moved = exact * np.concatenate([errors, 1 / errors])[:, None]
    calls = decision.calls(moved / moved.sum(axis=-1, keepdims=True), decision.threshold)
    return float(np.mean(calls == decision.calls(exact, decision.threshold)))
