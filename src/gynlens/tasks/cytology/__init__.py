"""A slide or field to its ranked cells or clumps: find objects, then classify each."""
