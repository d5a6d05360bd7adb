"""The pictures and sounds, as code. `draw_art.py` and `make_sounds.py` write their files."""
