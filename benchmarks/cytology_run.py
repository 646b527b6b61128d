"""Reopen the five-fold study that scripts/bundle_cervical_cells.py leaves in its run folder."""

from gynlens.catalog import load_recipe
from gynlens.training.design import design_study
from gynlens.training.intake import WORK, take_in
from gynlens.training.study import Study


def open_study(table, work, recipe="cytology", settings=(), **options):
    recipe = load_recipe(recipe, settings, **options)
    intake = take_in(recipe, table, None, None)
    design = design_study(intake.cohort, intake.audit.links, recipe.folds, 0)
    return Study(recipe, design.cases, intake.cohort.classes, design.groups, design.folds, 0, work / WORK)
