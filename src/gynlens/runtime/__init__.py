"""All that screening needs, without torch."""
