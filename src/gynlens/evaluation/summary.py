"""The findings in a few lines, for the terminal, the report's head and the flow diagram."""

from typing import Any

from gynlens.report.page import interval

EXCLUSIONS = {"seen_in_training": "seen in training", "no_truth": "without a truth"}
_HEADLINE = {"auc": "AUC", "sensitivity": "sensitivity", "specificity": "specificity"}


def cases(counts: dict[str, Any]) -> str:
    return "{cases:,} cases ({positives:,} positive) of {patients:,} patients".format(**counts)


def left_out(metrics: dict[str, Any]) -> list[str]:
    return [f"{count:,} {EXCLUSIONS[why]}" for why, count in metrics["flow"]["excluded"].items() if count]


def unread(reads: dict[str, Any]) -> str:
    return ", ".join(f"{count:,} {why}" for why, count in reads["unread"].items())


def question(metrics: dict[str, Any]) -> list[str]:
    """What counts as positive, and on which cases."""
    negative = [name for name in metrics["classes"] if name not in metrics["positive"]]
    excluded = ", ".join(left_out(metrics))
    return [
        f"Positive: {', '.join(metrics['positive'])}. Negative: {', '.join(negative) or 'none'}.",
        f"{cases(metrics['flow'])}." + (f" Left out: {excluded}." if excluded else ""),
    ]


def raters(metrics: dict[str, Any]) -> list[str]:
    """A line for each rater."""
    lines = []
    for name, measures in metrics["raters"].items():
        parts = [f"{title} {interval(measures[key])}" for key, title in _HEADLINE.items() if key in measures]
        line = f"{name}: {', '.join(parts)}."
        if missing := unread(metrics["reads"][name]):
            line += f" Not read: {missing}."
        if "sensitivity" not in measures:
            line += " It has no calls: give a --threshold that was chosen on other data."
        lines.append(line)
    return lines
