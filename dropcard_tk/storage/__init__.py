"""Everything kept on disk: saves, the games folder, settings and the error log."""
