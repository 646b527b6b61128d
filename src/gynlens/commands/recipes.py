"""List the recipes, or give one's text."""

from typing import overload

from gynlens.catalog import load_recipe, recipe_files, recipe_text


@overload
def recipes() -> dict[str, str]: ...
@overload
def recipes(name: str) -> str: ...
def recipes(name: str | None = None) -> dict[str, str] | str:
    """Each recipe's description by its name; or, given a name, that recipe as TOML."""
    if name is not None:
        return recipe_text(name)
    return {known: load_recipe(known).description for known in recipe_files()}
