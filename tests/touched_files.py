"""One save, as editors and accidents might leave it."""

import json

from dropcard_tk.storage.savegame import Save, encode
from tests.support import stacked

MATCH = stacked("5D 9C 3H 8S 6H 2C", "draw", "down", names=("Zoë", "李明"), wins=3)
_TEXT = encode(Save(MATCH)).decode()
_DOCUMENT = json.loads(_TEXT)


def _changed(old, new):
    assert old in _TEXT
    return _TEXT.replace(old, new).encode()


def _with(**keys):
    return json.dumps(_DOCUMENT | keys).encode()


HARMLESS = {
    **{
        encoding: _TEXT.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "CRLF": _changed("\n", "\r\n"),
    "CR": _changed("\n", "\r"),
    "tabs, sorted keys and escapes": json.dumps(_DOCUMENT, indent="\t", sort_keys=True).encode(),
    "case and spaces in keys": _changed('"name"', '" Name "').replace(b'"rounds"', b'"ROUNDS"'),
    "case and spaces in actions": _changed("choose AS", "  CHOOSE   as "),
    "case and spaces in words": _with(format=" DropCard", rules="CLASSIC "),
    "whole numbers with a point": _with(version=1.0, wins_needed=3.0),
    "a decomposed name with spaces": _changed("Zoë", " Zoe\u0308 "),
    "unknown and odd optional keys": _with(comment={"by": []}, id=[1], seed=None, played="soon"),
}

BROKEN = {
    "empty": (b"", "it is empty"),
    "zero-filled": (bytes(900), "nothing but zero bytes"),
    "cut short": (_TEXT.encode()[:60], "cut short at line 4, column"),
    "cut in a character": (_TEXT.encode().split("明".encode())[0][:-1], "cut short"),
    "a missing comma": (_changed('"dropcard",', '"dropcard"'), "broken at line 3, column 3"),
    "not a save": (b"[1, 2]", "not a Drop Card save"),
    "a picture": (b"\x89PNG\r\n\x1a\n", "not text in UTF-8 or UTF-16"),
    "Latin-1": (_TEXT.encode("latin-1", "replace"), "not text in UTF-8 or UTF-16"),
    "newer": (_with(version=4), "newer version"),
    "deep": (b"[" * 200_000, "nested too deeply"),
    "too large": (_TEXT.encode() + b" " * 1024 * 1024, "over 1 MiB"),
    "a repeated key": (_changed('"rules"', '"Rules": "memory", "rules"'), '"rules" appears twice'),
    "true as a number": (_with(wins_needed=True), '"wins_needed" must be a whole number'),
    "NaN": (_with(wins_needed=float("nan")), "NaN"),
    "infinite": (_changed('"wins_needed": 3', '"wins_needed": 1e999'), '"wins_needed"'),
    "endless digits": (_changed('"version": 1', '"version": ' + "9" * 5000), "number too long"),
    "a missing key": (_changed('"players"', '"people"'), '"players" is missing'),
    "a bad level": (
        _with(rules="memory", players=[{"name": "A"}, {"name": "B", "computer": True, "level": 9}]),
        '"level" of player 2 must be',
    ),
    "an illegal action": (
        _changed('"down"', '"up"'),
        'in round 1, action 5 ("up") is not possible: there are too few cards towards the top',
    ),
    "an escape code": (_changed('"down"', '"\\u001b[2J"'), "there is no such action"),
}
