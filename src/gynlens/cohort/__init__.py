"""From a user's table to checked cases and patient-grouped folds."""
