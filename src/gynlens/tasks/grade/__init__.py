"""An image to its grade."""
