"""The window round the screens, and all that meets the desktop."""
