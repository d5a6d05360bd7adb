"""The drawings behind images/. `draw_art.py` runs them."""
