"""An OCT volume to its risk."""
