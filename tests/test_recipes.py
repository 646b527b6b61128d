import pytest

import gynlens
from gynlens.catalog import load_recipe


@pytest.mark.parametrize("name", gynlens.recipes())
def test_a_printed_recipe_saved_by_notepad_is_the_same_recipe(name, tmp_path):
    (tmp_path / "mine.toml").write_text(gynlens.recipes(name), "utf-8-sig", newline="\r\n")
    assert load_recipe(tmp_path / "mine.toml") == load_recipe(name)


@pytest.mark.parametrize(
    ("right", "wrong", "nearest"),
    [("learning_rate", "lerning_rate", "training.learning_rate"), ("[augment]", "[augmnt]", "augment")],
)
def test_an_unknown_key_names_the_nearest(right, wrong, nearest, tmp_path):
    (tmp_path / "mine.toml").write_text(gynlens.recipes("grade").replace(right, wrong))
    with pytest.raises(gynlens.InputError, match=f"nearest known one is '{nearest}'"):
        load_recipe(tmp_path / "mine.toml")


def test_settings_may_leave_out_their_section():
    recipe = load_recipe("grade", ["epochs=3", "decision.sensitivity = 0.9", "pretrained=false"])
    assert (recipe.training.epochs, recipe.decision.sensitivity, recipe.network.pretrained) == (3, 0.9, False)


@pytest.mark.parametrize(
    ("setting", "message"),
    [("epoch=3", "training.epochs"), ("epochs", "KEY=VALUE"), ("epochs=0", "'0'"), ("fit=pad", "squash")],
)
def test_a_bad_setting_says_what_is_allowed(setting, message):
    with pytest.raises(gynlens.InputError, match=message):
        load_recipe("grade", [setting])


def test_the_command_line_gives_the_version(cli):
    assert cli("--version").stdout.split() == ["gynlens", gynlens.__version__]
