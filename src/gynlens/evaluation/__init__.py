"""From a table of truths, scores and calls to the findings, tables and figures of a reader study."""
