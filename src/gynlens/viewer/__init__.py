"""The browser application in which people review a screening, or read its cases blind."""
