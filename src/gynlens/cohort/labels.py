"""Labels: when two spellings are one class, the order of classes, and which of them count as positive."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gynlens.errors import InputError

_ROMAN = {"i": "1", "ii": "2", "iii": "3"}
_JOINER = re.compile(r"(?<=[^\W\d_])[\s_.-]+(?=[^\W_])|(?<=\d)[\s_.-]+(?=[^\W\d_])|(?<!\d)\s+|\s+(?!\d)")


@lru_cache(maxsize=4096)
def label_key(text: str) -> str:
    """The same text for spellings that differ in case, spacing, hyphens or CIN's numerals."""
    key = unicodedata.normalize("NFKC", text).casefold().strip().removesuffix(".")
    key = _JOINER.sub("", key.replace("\N{EN DASH}", "-").replace("\N{HYPHEN}", "-"))
    if key.startswith("cin"):
        key = re.sub(r"(?:(?<=^cin)|(?<=[/-]))i{1,3}\b", lambda match: _ROMAN[match[0]], key)
    return re.sub(r"^(\d+)[.,]0$", r"\1", key)


class _Scale(NamedTuple):
    """Ranks by label key. Those from `line` up are treated."""

    ranks: dict[str, int]
    line: int


def _scale(below: str, above: str) -> _Scale:
    """Steps are parted by spaces, and names for one step by bars."""
    steps = f"{below} {above}".split()
    return _Scale({key: at for at, step in enumerate(steps) for key in step.split("|")}, len(below.split()))


_HEALTHY = (
    "normal|negative|nilm|healthy|nolesion benign "
    "inflammation|mildinflammation|mi|cervicitis cyst|cy ectropion|ep"
)
_CANCER = "ais|cis cancer|cervicalcancer|invasivecancer|carcinoma|cc|icc|scc adenocarcinoma"
_SCALES = (
    _scale(
        f"{_HEALTHY} cin0 cin1|normal/cin1|<cin2|≤cin1|<=cin1",
        f"cin2|cin2+|cin2/3|cin2-3|≥cin2|>=cin2 cin3|cin3+ {_CANCER}",
    ),
    _scale(
        f"{_HEALTHY} ascus lsil|lgsil|<hsil|≤lsil|<=lsil asch", f"hsil|hgsil|hsil+|≥hsil|>=hsil {_CANCER}"
    ),
    _scale(f"{_HEALTHY} minor|low|lowgrade|lowrisk", f"major|high|highgrade|highrisk {_CANCER}"),
    _scale(
        "normal|negative|neg|nilm|healthy|nolesion benign", "abnormal|positive|pos|lesion|malignant|cancer"
    ),
    _scale("no|false|absent", "yes|true|present"),
    _scale("0", "1"),
)


@dataclass(frozen=True)
class Classes:
    """`names` run from mildest to worst, and `positive` are the last of them."""

    names: tuple[str, ...]
    positive: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.names)

    def index(self, label: str) -> int | None:
        key = label_key(label)
        return next((at for at, name in enumerate(self.names) if label_key(name) == key), None)


def is_healthy(label: str) -> bool:
    """Whether a label means that there is no lesion to outline."""
    return label_key(label) in {*_HEALTHY.replace("|", " ").split(), "cin0"}


def distinct(labels: Iterable[str]) -> list[str]:
    """One spelling of each class: the commonest, so that the order of rows does not matter."""
    spellings: dict[str, dict[str, int]] = {}
    for label in filter(None, map(str.strip, labels)):
        counts = spellings.setdefault(label_key(label), {})
        counts[label] = counts.get(label, 0) + 1
    return [max(sorted(counts), key=counts.__getitem__) for _, counts in sorted(spellings.items())]


def recognised(labels: Iterable[str]) -> list[str]:
    """The most of these classes that belong to one known scale."""
    names = distinct(labels)
    return max(([name for name in names if label_key(name) in scale.ranks] for scale in _SCALES), key=len)


def _scale_of(names: Sequence[str]) -> _Scale | None:
    """The scale on which each of these has a step of its own."""
    for scale in _SCALES:
        ranks = {scale.ranks.get(label_key(name)) for name in names}
        if names and None not in ranks and len(ranks) == len(names):
            return scale
    return None


def known_order(labels: Iterable[str]) -> list[str] | None:
    """The classes among these labels from mildest to worst, if all are on one known scale."""
    names = distinct(labels)
    scale = _scale_of(names)
    return sorted(names, key=lambda name: scale.ranks[label_key(name)]) if scale else None


def default_positive(classes: Sequence[str]) -> list[str] | None:
    """The classes from the usual treatment line up, else the worse of two."""
    if scale := _scale_of(classes):
        treated = [name for name in classes if scale.ranks[label_key(name)] >= scale.line]
        if 0 < len(treated) < len(classes) and treated == list(classes[-len(treated) :]):
            return treated
    return [classes[1]] if len(classes) == 2 else None


def split_names(given: Sequence[str] | None) -> list[str]:
    """Names from `a,b,c` or from a list."""
    parts = given.split(",") if isinstance(given, str) else given or ()
    return [part.strip() for part in parts if part.strip()]


def make_classes(names: Sequence[str], positive: Sequence[str] | None = None) -> Classes:
    """Classes in the given order, with the positive ones as `--positive` names them or by default."""
    listed = ", ".join(names)
    if len(distinct(names)) < len(names):
        raise InputError(f"--classes names one class twice: {listed}.")
    if len(names) < 2:
        raise InputError(f"Two or more classes are needed; found {listed or 'none'}.")
    _reject_upside_down(names)
    chosen = _named_positive(names, split_names(positive)) if positive else default_positive(names)
    if chosen is None:
        raise InputError(f"Say which of {listed} count as positive, such as --positive {names[-1]}.")
    return Classes(tuple(names), tuple(chosen))


def _reject_upside_down(names: Sequence[str]) -> None:
    order = known_order(names)
    if not order or order[0].isdigit():
        return
    usual = default_positive(order)
    if list(names) == order[::-1] or (usual and set(usual) != set(names[-len(usual) :])):
        raise InputError(f"--classes runs from mildest to worst: {','.join(order)}, not {','.join(names)}.")


def _named_positive(names: Sequence[str], given: Sequence[str]) -> Sequence[str]:
    classes = Classes(tuple(names), ())
    chosen: set[int] = set()
    for label in given:
        if (at := classes.index(label)) is not None:
            chosen.add(at)
        elif (at := classes.index(label.removesuffix("+"))) is not None:
            chosen.update(range(at, len(names)))
        else:
            raise InputError(f"--positive {label} is not one of the classes: {', '.join(names)}.")
    first = min(chosen, default=0)
    if first == 0:
        raise InputError(
            f"--positive cannot include the mildest class, {names[0]}. From mildest to worst, the classes "
            f"are {', '.join(names)}; --classes sets that order."
        )
    if worse := [names[at] for at in range(first, len(names)) if at not in chosen]:
        raise InputError(
            f"--positive {names[first]} would count {', '.join(worse)} as negative, though it is worse. "
            f"Give --positive {names[first]}+ for that class and all worse ones."
        )
    return names[first:]
