"""The findings as CSV tables, with an interval's ends in columns of their own."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gynlens.files import write_csv

Row = dict[str, Any]


def write_tables(folder: Path, metrics: dict[str, Any]) -> None:
    """Write each table that has rows, from the JSON form of the findings."""
    for name, nested in _tables(metrics).items():
        if rows := [dict(_flat(row)) for row in nested]:
            write_csv(folder / f"{name}.csv", list(dict.fromkeys(key for row in rows for key in row)), rows)


def _tables(metrics: dict[str, Any]) -> dict[str, list[Row]]:
    groups = {name: group["measures"] for name, group in metrics["groups"].items()}
    return {
        "measures": _long(metrics["raters"] | groups),
        "subgroups": [
            {"by": column, "subgroup": value, "rater": row["rater"]} | found["reads"][row["rater"]] | row
            for column, values in metrics["subgroups"].items()
            for value, found in values.items()
            for row in _long(found["raters"])
        ],
        "subgroup_comparisons": [
            {"by": column} | row for column, rows in metrics["subgroup_comparisons"].items() for row in rows
        ],
        "confusion": [
            {"rater": name, "truth": truth, "call": call, "cases": count}
            for name, matrix in metrics["confusion"].items()
            for truth, counts in zip(matrix["labels"], matrix["counts"], strict=True)
            for call, count in zip(matrix["labels"], counts, strict=True)
        ],
        "photographs": [
            {"rater": name} | row for name, rows in metrics["photographs"].items() for row in rows
        ],
        **{key: metrics[key] for key in ("comparisons", "group_comparisons", "agreement")},
        **{
            key: [{"rater": name} | row for name, row in metrics[key].items()]
            for key in ("reads", "roc", "repeatability", "needle")
        },
    }


def _long(raters: dict[str, dict[str, Row]]) -> list[Row]:
    return [
        {"rater": name, "measure": key} | estimate
        for name, measures in raters.items()
        for key, estimate in measures.items()
    ]


def _flat(row: Row) -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        if isinstance(value, dict):
            yield from ((key if part == "value" else f"{key}_{part}", item) for part, item in value.items())
        else:
            yield key, value
