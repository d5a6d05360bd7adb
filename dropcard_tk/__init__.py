"""Drop Card, a counting card game for 2 to 10 people at one computer.

docs/architecture.md lists the public surface. Every other name is internal.
"""

__version__ = "2.3.0"
