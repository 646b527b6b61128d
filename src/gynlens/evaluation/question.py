"""Settle which labels are classes, and which of them count as positive."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from gynlens.cohort.cases import order_advice
from gynlens.cohort.labels import Classes, distinct, known_order, label_key, make_classes, recognised
from gynlens.errors import InputError
from gynlens.evaluation.options import Options

_MOST_CLASSES = 20


class Question(NamedTuple):
    """Where `ordered` is false, the classes are only sorted into negative and positive."""

    classes: Classes
    ordered: bool


def settle(truths: Sequence[str], calls: Sequence[str], model: Classes | None, options: Options) -> Question:
    """A label that the classes leave out is a mistake, for the caller to report by row."""
    found = distinct([*truths, *calls])
    keys = set(map(label_key, found))
    named = [label if label_key(label) in keys else label.removesuffix("+") for label in options.positive]
    names = list(options.classes) or _ordered(truths, [*found, *named], named, model)
    if not names:
        return Question(_unordered(truths, calls, options.positive), ordered=False)
    classes = Classes(tuple(names), ())
    chosen = {classes.index(label) for label in options.positive}
    if chosen == {0} and len(names) <= 2:
        return Question(Classes(tuple(names[::-1]), (names[0],)), ordered=False)
    inherited = [f"{model.positive[0]}+"] if model else []
    return Question(make_classes(names, options.positive or inherited), ordered=True)


def _ordered(truths: Sequence[str], labels: list[str], named: list[str], model: Classes | None) -> list[str]:
    """The classes in order, where the model, a known scale or their being numbers gives one."""
    if model:
        extended = known_order([*model.names, *(n for n in recognised(labels) if model.index(n) is None)])
        kept = extended and [name for name in extended if name in model.names] == list(model.names)
        return extended if extended and kept else list(model.names)
    true = distinct(truths)
    if len(true) > _MOST_CLASSES:
        raise InputError(
            f"The truth has {len(true)} different labels, such as {', '.join(true[:3])}; "
            f"at most {_MOST_CLASSES} are allowed. Is --truth the right column?"
        )
    if len(true) > 1 and all(name.isdecimal() for name in true):
        return sorted(true, key=int)
    scale = Classes(tuple(known_order(recognised([*truths, *labels])) or ()), ())
    strangers = {label_key(name) for name in true if scale.index(name) is None}
    mistaken = len(true) - len(strangers) > 1 and 2 * sum(label_key(t) in strangers for t in truths) < len(
        truths
    )
    if strangers and (not mistaken or strangers & set(map(label_key, named))):
        return []
    return list(scale.names)


def _unordered(truths: Sequence[str], calls: Sequence[str], positive: Sequence[str]) -> Classes:
    """Labels of the user's own. A rare one that is much like a common one is left out as misspelt."""
    labels = [*truths, *calls] if len(distinct(truths)) < 2 else truths
    counts, worse = Counter(map(label_key, labels)), set(map(label_key, positive))
    names = [name for name in distinct(labels) if label_key(name) in worse or not _misspelt(name, counts)]
    if not positive:
        raise InputError(order_advice(Classes(tuple(names), ())))
    if absent := [label for label in positive if label_key(label) not in counts]:
        raise InputError(
            f"--positive {absent[0]} is not one of the truth's labels: {', '.join(names)}. "
            "If it is a class without cases, list all classes with --classes a,b,c."
        )
    names.sort(key=lambda name: label_key(name) in worse)
    return Classes(tuple(names), tuple(name for name in names if label_key(name) in worse))


def _misspelt(name: str, counts: Counter[str]) -> bool:
    key = label_key(name)
    return len(counts) > 2 and any(
        3 * counts[key] <= count
        and key.rstrip("0123456789") != other.rstrip("0123456789")
        and SequenceMatcher(None, key, other).ratio() >= 0.75
        for other, count in counts.items()
    )
