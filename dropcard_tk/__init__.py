"""Drop Card, a counting card game for 2 to 10 people at one computer.

The public surface is the command line and the save format. Every module is internal.
"""

__version__ = "2.1.0"
