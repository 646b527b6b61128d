"""Several recipes on the same folds: their trials, their tables and their report."""
