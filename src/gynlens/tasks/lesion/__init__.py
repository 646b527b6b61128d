"""A photograph, or a pair of them, to a lesion's outline and grade."""
