"""The measurements behind docs/performance.md. `bench.py` runs them."""
