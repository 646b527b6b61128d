"""The recipes and models that come with gynlens, and the reading of any recipe."""

import difflib
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from gynlens import tasks
from gynlens.errors import InputError
from gynlens.recipe import Recipe

Settings = Sequence[str] | Mapping[str, Any]


def find_model(model: str | Path) -> Path:
    """A folder of that name comes before a bundled model."""
    bundled = {path.name: path for path in Path(__file__).with_name("models").glob("*")}
    if Path(model).exists():
        return Path(model)
    if str(model) not in bundled:
        raise InputError(f"'{model}' is neither a folder nor a bundled model ({', '.join(bundled)}).")
    return bundled[str(model)]


def recipe_files() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in Path(__file__).with_name("recipes").glob("*.toml")))


def recipe_text(recipe: str | Path) -> str:
    known = recipe_files()
    path = known.get(str(recipe), Path(recipe))
    if not path.is_file():
        raise InputError(f"'{recipe}' is neither a file nor a recipe. The recipes are: {', '.join(known)}.")
    return path.read_text("utf-8-sig", errors="replace")


def load_recipe(recipe: str | Path, settings: Settings = (), **options: Any) -> Recipe:
    """Read and validate a recipe. `settings` are `KEY=VALUE` texts, or a mapping, that change it.

    So do the command's own `options`, such as `folds`, unless they are None.
    """
    try:
        values = tomllib.loads(recipe_text(recipe))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{recipe} is not valid TOML: {error}") from None
    if values.get("job") not in tasks.JOBS:
        raise InputError(
            f"{recipe}: job is {values.get('job')!r}; it must be one of {', '.join(tasks.JOBS)}."
        )
    schema = tasks.recipe_type(values["job"])
    given = {key: value for key, value in options.items() if value is not None}
    keys = list(_keys(schema))
    for key, value in (parse_settings(settings) | given).items():
        *sections, name = _full_key(key, keys).split(".")
        table = values
        for section in sections:
            table = table.setdefault(section, {})
        table[name] = value
    try:
        return schema.model_validate(values)
    except ValidationError as error:
        problems = "\n".join(f"  {_explain(problem, keys)}" for problem in error.errors())
        raise InputError(f"Recipe {recipe} cannot be used:\n{problems}") from None


def parse_settings(settings: Settings) -> dict[str, Any]:
    return dict(settings if isinstance(settings, Mapping) else map(_split, settings))


def _split(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"--set takes KEY=VALUE, such as training.epochs=5; found '{setting}'.")
    return key.strip(), value.strip().strip("\"'")


def _keys(schema: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in schema.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            yield from _keys(field.annotation, f"{prefix}{name}.")
        else:
            yield prefix + name


def _full_key(key: str, keys: list[str]) -> str:
    """A key may leave out its section where only one section has it."""
    matches = [key] if key in keys else [known for known in keys if known.endswith(f".{key}")]
    if len(matches) > 1:
        raise InputError(f"--set {key} could mean any of {', '.join(matches)}. Give it in full.")
    if not matches:
        raise InputError(f"--set: {_unknown(key, keys)}")
    return matches[0]


def _unknown(key: str, keys: list[str]) -> str:
    def likeness(known: str) -> float:
        tail = ".".join(known.split(".")[-len(key.split(".")) :])
        return max(difflib.SequenceMatcher(None, key, text).ratio() for text in (known, tail))

    sections = sorted({known.rpartition(".")[0] for known in keys if "." in known})
    return f"unknown key '{key}'; the nearest known one is '{max(keys + sections, key=likeness)}'"


def _explain(problem: Mapping[str, Any], keys: list[str]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return _unknown(key, keys)
    if problem["type"] == "missing":
        return f"{key} is missing"
    if problem["type"] == "value_error":
        return f"{key or 'recipe'}: {problem['ctx']['error']}"
    return f"{key} is {problem['input']!r}: {problem['msg']}"
