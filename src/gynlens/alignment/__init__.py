"""Lay the photograph taken before acetic acid on the one taken after it."""
