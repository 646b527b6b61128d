"""Synthetic cohorts, plainly marked. They show that the machinery works, never clinical accuracy."""
