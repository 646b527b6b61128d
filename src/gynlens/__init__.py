"""Train, validate and screen with models for gynaecological cancer imaging. For research use only."""

from importlib import import_module
from typing import Any

from gynlens.errors import InputError

__version__ = "0.2.0"

_COMMANDS = (
    "align",
    "check",
    "compare",
    "demo",
    "evaluate",
    "export",
    "recipes",
    "review",
    "screen",
    "train",
)
__all__ = ["InputError", *_COMMANDS]


def __getattr__(name: str) -> Any:
    """Import a command on first use, so that each pays only for its own libraries."""
    if name in _COMMANDS:
        return getattr(import_module(f"gynlens.commands.{name}"), name)
    raise AttributeError(f"module 'gynlens' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
