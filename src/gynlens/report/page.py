"""Render a template to one self-contained HTML file. Users' text is always escaped."""

import base64
import math
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gynlens import __version__
from gynlens.files import plain, replacing


def data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def number(value: float | None, digits: int = 3) -> str:
    return "undefined" if value is None or math.isnan(value) else f"{value:.{digits}f}"


def interval(estimate: Any, digits: int = 3) -> str:
    """Print an estimate, or its JSON form, as `0.812 (0.701 to 0.893)`."""
    value, low, high = (plain(estimate)[key] for key in ("value", "low", "high"))
    if value is None or low is None or high is None:
        return number(value, digits)
    return f"{number(value, digits)} ({number(low, digits)} to {number(high, digits)})"


_templates = Environment(
    loader=PackageLoader("gynlens.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(number=number, interval=interval)


def render(template: str, **context: Any) -> str:
    return _templates.get_template(template).render(version=__version__, **context)


def write_page(path: Path, template: str, **context: Any) -> None:
    with replacing(path) as partial:
        _templates.get_template(template).stream(version=__version__, **context).dump(str(partial), "utf-8")
